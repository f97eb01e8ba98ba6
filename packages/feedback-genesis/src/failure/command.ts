/** Between an argv, which is what runs, and a command line, which is what people read. */

const PLAIN_WORD = /^(?:[\p{L}\d_@%+=:,./-]|\{(?:project|hardwon:\w+)\})+$/u;

/** The line that a person would type to get exactly these arguments. */
export function formatCommand(argv: readonly string[]): string {
  return argv.map(quoteWord).join(' ');
}

function quoteWord(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** One piece of a word that a shell would pass on without expanding it. */
const LITERAL =
  /[\p{L}\p{M}\d_@%+=:,./^-]+|\{(?:project|hardwon:\w+)\}|\[REDACTED\]|'([^']*)'|"([^"$`\\]*)"|\\([^\n])|([ \t]+)/uy;
/** What only a shell can do: set a variable, or change its own state. */
const SHELL_ONLY =
  /^(?:\w+=|(?:cd|source|\.|export|set|unset|exit|eval|exec|time|command|type|ulimit)$)/;

/** The argv of a command line. A line that needs a shell gets one, named in the argv. */
export function toArgv(command: string): string[] {
  const words = splitWords(command.trim());
  return words === undefined || SHELL_ONLY.test(words[0] ?? '') ? ['bash', '-c', command] : words;
}

function splitWords(line: string): string[] | undefined {
  const words: string[] = [];
  let word = '';
  for (LITERAL.lastIndex = 0; LITERAL.lastIndex < line.length;) {
    const match = LITERAL.exec(line);
    if (match === null) return undefined;
    const [piece, single, double, escaped, space] = match;
    if (space !== undefined) words.push(word);
    word = space === undefined ? word + (single ?? double ?? escaped ?? piece) : '';
  }
  return [...words, word];
}

/** Whether the word at `index` is the script of `sh -c`. */
export function isShellScript(argv: readonly string[], index: number): boolean {
  return (
    /^-[a-z]*c$/.test(argv[index - 1] ?? '') &&
    argv.slice(0, index).some((word) => /(?:^|\/)(?:ba|da|z|k)?sh$/.test(word))
  );
}

/** Spells `value` so that it stays one piece of text when it follows `before` in a shell script. */
export function quoteInScript(before: string, value: string): string {
  const open = /["']/.exec(before.replace(/\\.|'[^']*'|"(?:[^"\\]|\\.)*"|(["'].*)/gs, '$1'))?.[0];
  if (open === '"') return value.replace(/["$`\\]/g, '\\$&');
  return open === "'" ? value.replaceAll("'", `'\\''`) : quoteWord(value);
}
