/** A table's row of names, written as one string. */
export const words = (list: string) => new Set(list.split(' '));
