import { basename } from 'pathe';
import type { SimpleCommand } from '../shell';
import { familyOf, is, WRAPPERS } from '../toolchains';
import { isOutside, resolvePath, type Place } from './place';
import * as table from './programs';

/** What a simple command runs, apart from what it runs it on. */
export interface Head {
  /** The name under which tables list its program; empty for one of the project's own scripts. */
  family: string;
  programs: string[];
  head: string;
  launcher: string;
  key: string;
  subcommands: string[];
  script: string | undefined;
  /** The arguments that are no part of the head. */
  rest: string[];
}

const SUBCOMMAND = /^[a-z][\w:-]*$/i;

export function readHead(command: SimpleCommand, place: Place): Head {
  const { executable, args } = command;

  const wrappers = command.wrappers.filter((wrapper) => !wrapper.endsWith(' -c'));
  const launchers = wrappers.filter((wrapper) => !WRAPPERS.get(wrapper)?.plain);
  const local = executable.includes('/') ? resolvePath(executable, place) : undefined;
  const program = local === undefined || isOutside(local) ? (local ?? executable) : `./${local}`;
  // `bin/test` is not the shell's `test`, but `.venv/bin/python` is Python.
  const is_own = local !== undefined && !isOutside(local) && !/\.bin\/|env\/bin\//.test(local);
  const family = is_own ? '' : familyOf(executable);
  const programs = wrappers.map((wrapper) => typedProgram(wrapper, command));
  if (launchers.length === 0) programs.push(program);
  const start = [
    ...launchers.map((name) => name.replace(/^\S+/, typedProgram(name, command))),
    program,
  ];

  if (is('interpreter', family)) {
    const at = args.findIndex((arg) => table.INLINE_CODE.has(arg) || !/^-./.test(arg));
    const first = args[at];
    if (first === undefined ? command.stdin !== null : first.startsWith('-')) {
      const rest = args.slice(0, Math.max(at, 0));
      return {
        family,
        programs,
        head: `${program} -`,
        launcher: '',
        key: `${family} -`,
        subcommands: [],
        script: '-',
        rest,
      };
    }
    if (first !== undefined) {
      const script = resolvePath(first, place);
      return withSubcommands(
        { family, programs, start: [...start, script], key: script, script },
        args.toSpliced(at, 1),
      );
    }
  }
  const script = is_own ? local : undefined;
  const parts = { family, programs, start, key: script ?? family, script };
  return withSubcommands(parts, args);
}

function withSubcommands(
  {
    family,
    programs,
    start,
    key,
    script,
  }: Pick<Head, 'family' | 'programs' | 'key' | 'script'> & { start: string[] },
  args: string[],
): Head {
  // What follows `cat` or a test runner is what it works on, even when it looks like a subcommand.
  const takes_files =
    table.roleByName(key) !== undefined || table.jobOf(basename(key), 'work') === 'test';
  const rest = [...args];
  const subcommands: string[] = [];
  for (let at = 0; !takes_files && at < rest.length;) {
    const word = rest[at] ?? '';
    if (table.VALUED_OPTIONS.has(word)) at += 2;
    else if (word.startsWith('-') && (is('task_runner', key) || key === 'git')) at += 1;
    else if (!SUBCOMMAND.test(word)) break;
    else {
      subcommands.push(...rest.splice(at, 1));
      if (!table.GROUPS.has(word)) break;
    }
  }
  const head = [...start, ...subcommands].join(' ');
  const task = subcommands.filter((word) => !word.startsWith('run'));
  const launcher = start.slice(0, family && script ? -2 : -1).join(' ');
  return {
    family,
    programs,
    head,
    launcher,
    key: [key, ...task].join(' '),
    subcommands,
    script,
    rest,
  };
}

/** A wrapper's program with its folder, since `/usr/bin/python3` may lack what `python3` has. */
function typedProgram(wrapper: string, { text }: SimpleCommand): string {
  const [name = ''] = wrapper.split(' ');
  return text.split(/\s+/, 20).find((word) => word === name || word.endsWith(`/${name}`)) ?? name;
}
