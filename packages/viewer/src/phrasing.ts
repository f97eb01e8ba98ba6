export const figure = (number: number): string => number.toLocaleString('en-US');

/** "1 plan", "1,200 plans". */
export const count = (number: number, noun: string): string =>
  `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
