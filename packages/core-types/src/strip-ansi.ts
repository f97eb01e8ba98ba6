import strip from 'strip-ansi';

/** Text without a terminal's colours and other escape sequences. */
export const stripAnsi: (text: string) => string = strip;
