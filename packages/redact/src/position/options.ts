/** Finds the options and operands that `programs.ts` lists, in an argv or in a command line. */
import { isStandIn } from '../looks';
import { matchAt, type Span } from '../span';
import { OPTIONS, type SecretOption } from './programs';
import { readValue } from './value';

const BY_PROGRAM = new Map<string, SecretOption[]>();
for (const row of OPTIONS) {
  for (const name of row.programs.split(' '))
    BY_PROGRAM.set(name, [...(BY_PROGRAM.get(name) ?? []), row]);
}

/** Other programs take `user:password` too. A short `-u` has many meanings, so a plain word stays. */
const ANY_PROGRAM = [
  /^--(?:(?:proxy-)?user|(?:basic-)?auth|creds)[ =]([\w.@-]+):(?!\d+(?: |$)|\1(?: |$)|\/\/)/,
  /^-u ?[\w.@-]+:(?=\S*[A-Za-z])(?=\S*[\dA-Z!@#%^&*])(?![/~]|\S*\.[a-z]{1,4}(?: |$))/,
];
/** It is no option, no redirection, and no setting that the rules for names will judge. */
const isOperand = (word: string) =>
  !/^(?:--?(?:\w{0,6}|[a-z-]+(?:=.*)?)$|\d?[<>]|\/[a-z]+$|[a-z]+=.)/.test(word) && !isStandIn(word);

/** With `@` or `-`, the value is read from a file or from standard input. */
const PAIR = /^\w[\w.[\]-]*=(?!@|-?$)/;

/** For these, it is `user:group`. */
const CONTAINERS = ['docker', 'podman', 'nerdctl'];

/** A secret among a command's words: the word, and where in it the secret starts. */
export interface SecretArgument {
  index: number;
  offset: number;
}

export function findSecretArguments(words: readonly string[]): SecretArgument[] {
  const found: SecretArgument[] = [];
  const seen = new Set<string>();
  let rows: SecretOption[] = [];
  let sinceProgram = '';
  for (const [index, word] of words.entries()) {
    const before = sinceProgram;
    if (before.length < LONGEST_OPTION) sinceProgram += `${word.replace(/\s/g, '_')} `;
    if (rows.some(({ operand }) => operand?.test(before)) && isOperand(word)) {
      found.push({ index, offset: 0 });
      continue;
    }
    const name = rows.some(({ pairs }) => pairs?.test(before)) ? PAIR.exec(word)?.[0] : undefined;
    if (name && !isStandIn(word.slice(name.length))) found.push({ index, offset: name.length });
    if (!word.startsWith('-')) {
      const program = word.slice(word.lastIndexOf('/') + 1);
      if (BY_PROGRAM.has(program)) sinceProgram = '';
      // What sshpass runs has a -p of its own.
      rows = BY_PROGRAM.get(program) ?? (program === 'ssh' ? [] : rows);
      seen.add(word);
      continue;
    }
    const options = rows.filter(({ subcommand }) => !subcommand || seen.has(subcommand));
    const pair = `${word} ${words[index + 1] ?? ''}`.slice(0, LONGEST_OPTION);
    const lead = [
      ...options.flatMap((row) => row.option ?? []),
      ...(CONTAINERS.some((name) => seen.has(name)) ? [] : ANY_PROGRAM),
    ]
      .map((option) => option.exec(pair)?.[0].length)
      .find((length) => length !== undefined);
    if (lead === undefined || lead === word.length) continue;
    const place =
      lead < word.length
        ? { index, offset: lead }
        : { index: index + 1, offset: lead - word.length - 1 };
    const secret = words[place.index]?.slice(place.offset) ?? '';
    if (!isStandIn(secret) && !(place.offset === 0 && /^-\w$|^--[a-z-]+(?:=|$)/.test(secret)))
      found.push(place);
  }
  return found;
}

const LONGEST_OPTION = 200;
const nameOfAny = (rows: SecretOption[]) =>
  String.raw`(?:\b|(?<=\\n))(?:${rows.map(({ programs }) => programs.replaceAll(' ', '|')).join('|')})(?=[ \t]|\\{0,15}["'],)`;
export const COMMAND_START = new RegExp(
  `${nameOfAny(OPTIONS)}| (?=-u |--(?:proxy-)?user[ =]|--(?:basic-)?auth[ =]|--creds[ =])`,
  'g',
);
/** Most text has no option in it, and then far fewer programs need be looked for. */
const OPERAND_START = new RegExp(nameOfAny(OPTIONS.filter((row) => row.operand ?? row.pairs)), 'g');
/** Spaces, a continued line, or the comma between the items of an argv that is printed as a list. */
const GAP = /(?:\\{0,15}["'`],?)?(?:[ \t]|\\{1,2}(?:\r?\n|\\n)){1,200}|\\{0,15}["'],/y;
const ATTACHED_QUOTE = /(?:-[a-zA-Z]|--[a-z-]{1,20}=|[\w.@-]{1,80}[:=])(?=\\{0,15}["'][^\s,])/y;

/** The same secrets in a command line that stands in text. */
export function findOptionSecrets(text: string): Span[] {
  const spans: Span[] = [];
  const starts = /[ "']-[A-Za-z-]/.test(text) ? COMMAND_START : OPERAND_START;
  starts.lastIndex = 0;
  for (let match; (match = starts.exec(text));) {
    const words = readWords(text, match.index + (match[0] === ' ' ? 1 : 0));
    const texts = words.map(({ start, end }) => text.slice(start, end));
    for (const { index, offset } of findSecretArguments(texts)) {
      const word = words[index];
      if (word === undefined) continue;
      const quote = /^\\{0,15}["']/.exec(texts[index]?.slice(offset) ?? '')?.[0].length ?? 0;
      const span = { start: word.start + offset + quote, end: word.end };
      if (!isStandIn(text.slice(span.start, span.end))) spans.push(span);
    }
    starts.lastIndex = Math.max(starts.lastIndex, words.at(-1)?.end ?? 0);
  }
  return spans;
}

const NEXT_COMMAND = /[|;&]/y;

function readWords(text: string, from: number): Span[] {
  const words: Span[] = [];
  for (let at = from; matchAt(NEXT_COMMAND, text, at) === null;) {
    const attached = matchAt(ATTACHED_QUOTE, text, at)?.[0].length ?? 0;
    const { start, end } = readValue(text, at + attached, Infinity);
    words.push({ start: attached > 0 ? at : start, end });
    const gap = matchAt(GAP, text, end);
    if (gap === null) break;
    at = end + gap[0].length;
  }
  return words;
}
