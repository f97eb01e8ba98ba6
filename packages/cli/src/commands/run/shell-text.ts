const PLAIN_WORD = /^[\p{L}\d_@%+=:,./-]+$/u;

/** The line that a person would type to get exactly these arguments. */
export function toShellText(argv: string[]): string {
  return argv
    .map((word) => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}
