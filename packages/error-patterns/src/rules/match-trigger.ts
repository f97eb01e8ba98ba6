import type { ActionInput } from '@hardwon/core-types';
import { isOutside } from '../calls/place';
import { readCalls } from '../calls/read-calls';
import { triggersOf } from '../calls/triggers';
import { syntaxOf } from '../shell/normalize';
import { familyOf, is, WRAPPERS } from '../toolchains';
import type { Effect } from './effects';
import type { CommandTrigger, EditTrigger, OtherTrigger } from './rule';

type Command = NonNullable<Effect['command']>;

export function matchesCommand(trigger: CommandTrigger, command: Command): boolean {
  const { name, flags, operands } = trigger;
  // `command:sudo` and `command:uv run` name what launches the program.
  if (command.wrappers.length > 0 && !trigger.executable) {
    const wanted = `${[...name, ...operands, ...flags].join(' ')} `;
    if (command.wrappers.some((one) => `${launcher(one)} `.startsWith(wanted)))
      return !hasMarks(trigger.unless, marksOf(command));
  }
  return (
    name[0] === command.name[0] &&
    name.every((word, at) => isLike(word, command.name[at])) &&
    flags.every((flag) => command.flags.includes(flag)) &&
    operands.every((word) => command.operands.some((other) => isLike(word, other))) &&
    startsAlike(trigger, command) &&
    isLaunchedAlike(trigger, command) &&
    Object.entries(trigger.env).every(([variable, value]) => command.env[variable] === value) &&
    !hasMarks(trigger.unless, marksOf(command))
  );
}

const launcher = (wrapper: string) => wrapper.replace(/^\S+/, familyOf);

/** Equal but for how a path is spelled. A `*` beside other characters stands for any. */
function isLike(wanted: string, word: string | undefined): boolean {
  if (word === undefined || word === wanted) return word === wanted;
  if (!wanted.includes('*') && !wanted.includes('/') && !word.includes('/')) return false;
  const plain = (path: string) => path.replace(/^\.\/(?=.)|(?<=.)\/$/g, '');
  const [own, other] = [plain(wanted), plain(word)];
  if (own === other || !own.includes('*') || /^\W?\*$/.test(own)) return own === other;
  const parts = own.split('*').map((part) => part.replace(/\W/g, '\\$&'));
  return RegExp(`^${parts.join('.*')}$`).test(other);
}

/**
 * For a program that no toolchain describes, a first word that looks like a subcommand must be the
 * command's first too. Words that may be the values of options don't count.
 */
function startsAlike({ name, operands: [first = ''], text }: CommandTrigger, { args }: Command) {
  const [program = ''] = name;
  const is_known =
    syntaxOf([program]) !== undefined || is('inspect', program) || is('task_runner', program);
  if (is_known || !/^[a-z][\w:-]*$/i.test(first) || / -/.test(text.split(` ${first}`)[0] ?? ''))
    return true;
  const end = args.findIndex(
    (arg, at) => !arg.startsWith('-') && !/^-[^=]*$/.test(args[at - 1] ?? ''),
  );
  return args.slice(0, end < 0 ? undefined : end + 1).includes(first);
}

function isLaunchedAlike({ wrappers, executable }: CommandTrigger, command: Command): boolean {
  const finds = (wrapper: string) =>
    WRAPPERS.has(launcher(wrapper)) && !WRAPPERS.get(launcher(wrapper))?.plain;
  if (executable !== undefined)
    return (
      executable === command.executable &&
      String(wrappers.filter(finds)) === String(command.wrappers.filter(finds))
    );
  // `npx prisma` is any way to run prisma, but `sudo rm` is not any `rm`.
  return wrappers.every((wrapper) => finds(wrapper) || command.wrappers.includes(wrapper));
}

function marksOf({ flags, operands, env, wrappers }: Command): string[] {
  const variables = Object.keys(env).map((variable) => `env:${variable}`);
  return [...flags, ...operands, ...variables, ...wrappers.map((wrapper) => `via:${wrapper}`)];
}

function hasMarks(wanted: string[], marks: string[]): boolean {
  const has = (mark: string) =>
    mark.startsWith('!') ? !marks.includes(mark.slice(1)) : marks.includes(mark);
  return wanted.length > 0 && wanted.every(has);
}

/** @param names those of one file, from `namesOf`. */
export function matchesFile({ paths, base }: EditTrigger, names: string[], removed = false) {
  return names.some((name) => {
    if (isOutside(name) !== isOutside(base)) return false;
    if (removed && `${base}/`.startsWith(`${name.replace(/\/\*$/, '')}/`)) return true;
    if (name.includes('*') && RegExp(paths).test(base) && isLike(name, base)) return true;
    return name.startsWith(base) && RegExp(paths).test(name);
  });
}

export function matchesOther({ text, unless }: OtherTrigger, action: ActionInput): boolean {
  const is_tool = text.startsWith('tool:') && isLike(text.slice('tool:'.length), action.tool);
  return readCalls(action).some(
    (call) => (is_tool || triggersOf(call).includes(text)) && !hasMarks(unless, call.marks),
  );
}
