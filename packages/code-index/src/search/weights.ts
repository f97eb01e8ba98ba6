export const WEIGHTS = { text: 1 };
export type Evidence = Record<keyof typeof WEIGHTS, number>;
