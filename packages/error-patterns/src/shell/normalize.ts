import { familyOf, SYNTAX, words } from '../toolchains';

/** One command in a spelling that is the same for all its ways of being typed. */
export interface NormalCommand {
  /** The program, then the subcommands of one that a toolchain describes. */
  name: string[];
  /** Each option by its own, under one name. One with a value is also there as `name=value`. */
  flags: string[];
  operands: string[];
}

const OPTION = /^(--?[A-Za-z\d][^\s=]*)(?:=(.*))?$/s;

/** The value of `key` in a list such as `-f=--force -D=--delete,--force`. */
function lookUp(list: string | undefined, key: string): string[] | undefined {
  const row = list?.split(' ').find((pair) => pair.startsWith(`${key}=`));
  return row?.slice(key.length + 1).split(',');
}

export const syntaxOf = (name: string[]) => SYNTAX.get(name.join(' '));

/** What is known of a command and of those that it is a subcommand of, the nearest first. */
export const syntaxesOf = (name: string[]) =>
  name.flatMap((_, cut) => syntaxOf(name.slice(0, name.length - cut)) ?? []);

export function isValued(program: string, option: string): boolean {
  const { valued, same } = SYNTAX.get(program) ?? {};
  return words(valued).has(lookUp(same, option)?.at(-1) ?? option);
}

export const valuesOf = ({ flags }: NormalCommand, options: string | undefined) =>
  flags.flatMap((flag) => {
    const [, option = '', value] = OPTION.exec(flag) ?? [];
    return value !== undefined && words(options).has(option) ? value : [];
  });

export function normalize(executable: string, args: string[]): NormalCommand {
  const program = familyOf(executable.replace(/(?<=\w)@[\w.^~-]+$/, ''));
  const name = syntaxOf([program])?.stands_for?.split(' ') ?? [program];
  const command: NormalCommand = { name, flags: [], operands: [] };
  let options = true;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (options && word === '--') options = false;
    else if (options && /^--?[A-Za-z\d]/.test(word)) at += readOption(command, word, args[at + 1]);
    else if (!takesSubcommand(name)) readOperand(command, word);
    // As in `cargo +nightly build`.
    else if (!word.startsWith('+')) readSubcommand(command, word);
  }
  return command;
}

/** The ways to type a program's subcommand, such as `npm t`, `npm test` and `npm run test`. */
export function otherSpellings(head: string): string[] {
  const [program = '', ...typed] = head.split(' ');
  const syntax = SYNTAX.get(program);
  if (!syntax || syntax.stands_for) return [];
  const meaningOf = (args: string[]) =>
    normalize(program, args).name.slice(1).join(' ') || syntax.default;
  const meaning = meaningOf(typed);
  if (!meaning || typed.length > meaning.split(' ').length) return [];
  const aliases = [...words(syntax.aliases)].map((pair) => pair.split('=')[0] ?? '');
  return [meaning, meaning.replace(/^run /, ''), ...aliases]
    .filter((one) => meaningOf(one.split(' ')) === meaning)
    .map((one) => `${program} ${one}`)
    .filter((one) => one !== head);
}

export function takesSubcommand(name: string[]): boolean {
  const parent = syntaxOf(name.slice(0, -1));
  return syntaxOf(name)?.groups !== undefined || words(parent?.groups).has(name.at(-1) ?? '');
}

function readSubcommand({ name }: NormalCommand, word: string): void {
  const { aliases, builtins, groups } = syntaxOf(name) ?? {};
  const is_script = builtins !== undefined && !words(`${builtins} ${groups}`).has(word);
  name.push(...(lookUp(aliases, word) ?? (is_script ? ['run', word] : [word])));
  const other = syntaxOf(name)?.stands_for;
  if (other) name.splice(0, name.length, ...other.split(' '));
}

function readOperand({ name, flags, operands }: NormalCommand, word: string): void {
  const [form, meaning = ''] = syntaxOf(name)?.operands?.find(([one]) => one.test(word)) ?? [];
  if (!form) return void operands.push(word);
  for (const part of word.replace(form, meaning).split(' '))
    (part.startsWith('--') ? flags : operands).push(part);
}

/** Gives how many of the following words it took as its value. */
function readOption(command: NormalCommand, word: string, next: string | undefined): number {
  const syntaxes = syntaxesOf(command.name);
  const is_long = word.startsWith('--') || syntaxes.some((syntax) => syntax.long_options);
  const [, long = word, given] = OPTION.exec(word) ?? [];
  // In `-fu`, each letter is an option, until one that takes the rest as its value.
  const letters = /^-([A-Za-z\d]*)/.exec(word)?.[1] ?? '';
  const options = is_long ? [long] : Array.from(letters, (letter) => `-${letter}`);

  for (const [index, typed] of options.entries()) {
    const same = syntaxes.map((syntax) => lookUp(syntax.same, typed)).find(Boolean) ?? [typed];
    const option = same.at(-1) ?? typed;
    command.flags.push(...same);
    const attached = is_long ? given : word.slice(index + 2).replace(/^=/, '') || undefined;
    if (syntaxes.some(({ valued }) => words(valued).has(option))) {
      const value = attached ?? next;
      if (value !== undefined) command.flags.push(`${option}=${value}`);
      return attached === undefined ? 1 : 0;
    }
  }
  // Nothing tells whether the word after an unknown option is its value, so both are operands.
  if (given !== undefined && !takesSubcommand(command.name) && !syntaxOf(command.name)?.writes)
    command.operands.push(given);
  return 0;
}
