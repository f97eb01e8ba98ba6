import { basename, extname, join } from 'pathe';
import { patchEdits } from '../calls/patch';
import { printedBy } from '../shell/inner-commands';
import { syntaxOf, valuesOf } from '../shell/normalize';
import type { Edit, Effect } from './effects';
import type { Surroundings } from './rule';

type Command = NonNullable<Effect['command']>;
type Resolve = (typed: string) => string;

/** With these, a command that can write leaves the files alone. */
const ONLY_LOOKS = /^--(?:dry-run|check|stat|cached|staged|help)$/;

/**
 * The files that a command changes, with the new text where the line shows it.
 *
 * @param from gives a full path, from the shell's folder or from the one that the command chose.
 */
export function shellWrites(
  command: Command,
  from: { shell: Resolve; own: Resolve },
  around: Surroundings,
): Edit[] {
  const read = (typed: string) => around.readFile?.(from.shell(typed)) ?? '';
  const redirected = command.writes.map((path) => ({
    ...written(from.shell(path), printedBy(command), command.appends),
    ...(command.program === 'cat' &&
      command.operands[0] && { copy_of: from.shell(command.operands[0]) }),
  }));
  if (command.flags.some((flag) => ONLY_LOOKS.test(flag))) return redirected;
  const own = ownWrites(command, read).map(({ path, copy_of, ...rest }) => ({
    ...rest,
    path: from.own(path),
    copy_of: copy_of && from.own(copy_of),
  }));
  return [...redirected, ...own].filter(({ path }) => !path.startsWith('/dev/'));
}

function written(path: string, text: string | null, appends: boolean): Edit {
  return { path, after: text ?? '', ...(appends && { before: '' }) };
}

/** Of the operands of `git checkout`, those that are files and not a branch. */
export const isFileOperand = ({ args }: Command, word: string) =>
  /\.[a-z]+$|^\.$|\/$/i.test(word) ||
  (args.includes('--') && args.lastIndexOf(word) > args.indexOf('--'));

function ownWrites(command: Command, read: (path: string) => string): Edit[] {
  const { operands, flags, stdin } = command;
  const { writes, checks_out } = syntaxOf(command.name) ?? {};
  const removed = (path: string): Edit => ({ path, before: '', removed: true });
  switch (writes) {
    case undefined:
      return [];
    case 'each':
      return operands
        .filter((word) => !checks_out || isFileOperand(command, word))
        .map((path) => written(path, stdin, flags.includes('--append')));
    case 'removes':
      return operands.map(removed);
    case 'copies':
    case 'moves': {
      const [folder] = valuesOf(command, '--target-directory');
      const sources = folder ? operands : operands.slice(0, -1);
      const target = folder ?? operands.at(-1) ?? '';
      const copies = sources.flatMap((copy_of) => {
        // Only the disk could tell a folder from a file with no extension, so both are listed.
        const inside = extname(target) ? [] : [join(target, basename(copy_of))];
        const itself = /(?:^|\/)\.*$/.test(target) || sources.length > 1 ? [] : [target];
        return [...inside, ...itself].map((path) => ({ path, copy_of }));
      });
      return [...copies, ...(writes === 'moves' ? sources.map(removed) : [])];
    }
    case 'in_place': {
      if (!flags.includes('--in-place')) return [];
      const given = valuesOf(command, '-e -f');
      const words = operands.filter(Boolean);
      const change = changeBy((given.length > 0 ? given : words.splice(0, 1)).join('\n'));
      return words.map((path) => ({ path, ...change }));
    }
    case 'patch': {
      const files = [...command.reads, ...valuesOf(command, '-i'), ...operands];
      const texts = files.map((word) => (word.includes('\n') ? word : read(word)));
      return patchEdits([stdin ?? '', ...texts].join('\n'));
    }
    default:
      return valuesOf(command, writes.options).map((path) => ({ path }));
  }
}

const SUBSTITUTION = /(?<![a-z])s([^\w\s\\])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1/g;
const INSERTION = /(?:^|[\d$/])\s*[aic](?:\\\n?| )(.*)/s;

/** What a script for sed takes out, and what it puts in. */
function changeBy(script: string): Pick<Edit, 'before' | 'after'> {
  const plain = (parts: (string | undefined)[]) =>
    parts
      .join('\n')
      .replaceAll('\\n', '\n')
      .replace(/\\(\W)/g, '$1');
  const found = [...script.matchAll(SUBSTITUTION)];
  const inserted = found.length === 0 ? INSERTION.exec(script)?.[1] : '';
  return {
    before: plain(found.map((match) => match[2])),
    after: plain([...found.map((match) => match[3]), inserted]),
  };
}
