import type { Call } from './call';

/** `--env=dev` and `CI=1` are a name, which keeps its `=`, and a value. */
const NAMED_VALUE = /^(--?[A-Za-z][\w.-]*=|[A-Za-z_][\w.]*=)(.+)/s;
const QUOTING = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;
/** What joins the parts of a range, an address or a reference. */
const JOINT = /\.{2,3}|[:^~@,/]+/;
const MOST_PIECES = 6;

export const unquote = (word: string) => word.replace(QUOTING, '$1$2$3');
export const isFlag = (word: string) => /^--?[A-Za-z]/.test(word);
export const isFileName = (word: string) =>
  /[^.]\.[a-z]\w{0,4}$/i.test(word) && !word.includes('://');

/** A call's words as typed, each name apart from its value. */
export const tokensOf = ({ typed }: Call) =>
  typed.flatMap((word) => NAMED_VALUE.exec(word)?.slice(1) ?? word);

export const joinTokens = (tokens: string[]) =>
  tokens
    .map((one, at) => (one.endsWith('=') && at < tokens.length - 1 ? one : `${one} `))
    .join('')
    .trim();

/** `master` and `HEAD`, of `master..HEAD`. A sentence or a file's name is one piece. */
export function piecesOf(word: string): string[] {
  const pieces = /\s|^\.\//.test(word) || isFileName(word) ? [] : word.split(JOINT).filter(Boolean);
  return pieces.length > 1 && pieces.length <= MOST_PIECES ? pieces : [word];
}

/** The command with what the shell takes literally left out. Between double quotes, `$` and `!` still act. */
export const unquotedText = (text: string) =>
  text.replace(
    QUOTING,
    (_, __, doubled?: string) => `''${doubled?.replace(/\\.|[^$!`]/gs, '') ?? ''}`,
  );

/** `-oP` holds `-o` and `-P`. A longer word may be one option, as in `find -name`. */
export function withBundledFlags(word: string): string[] {
  return /^-[A-Za-z]{2,3}$/.test(word)
    ? [word, ...Array.from(word.slice(1), (flag) => `-${flag}`)]
    : [word];
}

/** Whether a word stands before the call's subcommand, before its first operand, or after it. */
export function slotOf(word: string, call: Call): 'head' | 'first' | 'last' {
  const values = tokensOf(call).map(unquote);
  const [program = '', task = program] = call.head.slice(call.launcher.length).trim().split(' ');
  const end = values.indexOf(task);
  const at = values.indexOf(word);
  // A word after a flag may be that flag's value.
  const isOperand = (one: string, index: number) =>
    index > Math.max(end, 0) && index < at && !isFlag(one) && !isFlag(values[index - 1] ?? '');
  return at < end ? 'head' : values.some(isOperand) ? 'last' : 'first';
}

/**
 * Whether the call has all of the marks. Besides its own `marks`, these are `has:word`, `operand`
 * for any operand, `unquoted:*` for that character, and `first:--flag` for a flag in that slot.
 * A leading `!` asks for a mark's absence.
 */
export function hasMarks(call: Call, wanted: string[]): boolean {
  const has = (mark: string): boolean => {
    if (mark.startsWith('!')) return !has(mark.slice(1));
    const [, sort, word = ''] = /^(has|unquoted|head|first|last):(.*)/s.exec(mark) ?? [];
    if (!sort)
      return mark === 'operand'
        ? call.operands.length > 0
        : call.marks.flatMap(withBundledFlags).includes(mark);
    if (sort === 'unquoted') return unquotedText(call.text).includes(word);
    const values = tokensOf(call).map(unquote);
    if (sort !== 'has') return values.includes(word) && slotOf(word, call) === sort;
    return values.some((value) => value === word || piecesOf(value).includes(word));
  };
  return wanted.length > 0 && wanted.every(has);
}
