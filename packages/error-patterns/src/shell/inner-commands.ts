import { is, words } from '../toolchains';
import { normalize, syntaxOf } from './normalize';
import type { SimpleCommand } from './simple-command';

const quote = (word: string) =>
  /^[\w./:@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The lines of shell that a command runs in turn, as `eval`, `find -exec` and `pnpm jest` do. */
export function linesRunBy(command: SimpleCommand): string[] {
  const { executable, program, args, operands, wrappers } = command;
  // As in `npx -c 'a b'` and `env -S 'a b'`.
  if (wrappers.length > 0 && /\s/.test(executable))
    return [[executable, ...args.map(quote)].join(' ')];
  const { name } = normalize(executable, args);
  const own = syntaxOf(name.slice(0, 1));
  const from = (word = '') => args.slice(args.indexOf(word)).map(quote).join(' ');
  // `bash deploy.sh` runs what `./deploy.sh` does.
  if (is('interpreter', name[0] ?? program) && /\.\w+$/.test(operands[0] ?? ''))
    return [from(operands[0])];
  if (own?.builtins && name[1] === 'run' && args.includes(name[2] ?? '')) return [from(name[2])];

  const { runs, valued } = syntaxOf(name) ?? {};
  if (!runs) return [];
  const starts = runs.after
    ? args.flatMap((word, at) => (words(runs.after).has(word) ? at + 1 : []))
    : [firstOperand(args, valued, name.length - 1 + (runs.skip ?? 0))];
  return starts.map((start) => {
    const end = args.findIndex((word, at) => at > start && (word === ';' || word === '+'));
    const inner = args.slice(start, end < 0 ? undefined : end);
    return (runs.line ? inner : inner.map(quote)).join(' ');
  });
}

function firstOperand(args: string[], valued: string | undefined, skip: number): number {
  let at = 0;
  for (let left = skip; at < args.length; at++) {
    const word = args[at] ?? '';
    if (words(valued).has(word)) at++;
    else if (!word.startsWith('-') && left-- === 0) break;
  }
  return at;
}

/** What a command prints, as far as the line itself shows it. */
export function printedBy({ program, args, stdin }: SimpleCommand): string | null {
  if (program !== 'echo' && program !== 'printf') return stdin;
  const text = args.filter((word, at) => at > 0 || !/^-[neE]+$/.test(word)).join(' ');
  return text.replaceAll('\\n', '\n');
}
