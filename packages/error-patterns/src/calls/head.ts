import { basename } from 'pathe';
import type { SimpleCommand } from '../shell';
import { takesSubcommand } from '../shell/normalize';
import { familyOf, is, WRAPPERS } from '../toolchains';
import { isOutside, resolvePath, type Place } from './place';
import * as table from './programs';

/** What a simple command runs, apart from what it runs it on. */
export interface Head {
  /** The name under which toolchains list its program; empty for one of the project's scripts. */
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

export function readHead(command: SimpleCommand, place: Place): Head {
  const { executable, args } = command;
  const wrappers = command.wrappers.filter((wrapper) => !wrapper.endsWith(' -c'));
  const launchers = wrappers
    .filter((wrapper) => !WRAPPERS.get(wrapper)?.plain)
    .map((wrapper) => wrapper.replace(/^\S+/, typedProgram(wrapper, command)));
  const local = executable.includes('/') ? resolvePath(executable, place) : undefined;
  const program = local === undefined || isOutside(local) ? (local ?? executable) : `./${local}`;
  // `bin/test` is not the shell's `test`, but `.venv/bin/python` is Python.
  const is_own = local !== undefined && !isOutside(local) && !/\.bin\/|env\/bin\//.test(local);
  const family = is_own ? '' : familyOf(executable);
  const programs = wrappers.map((wrapper) => typedProgram(wrapper, command));
  if (launchers.length === 0) programs.push(program);

  const interprets = is('interpreter', family);
  const at = args.findIndex((arg) => table.INLINE_CODE.has(arg) || !/^-./.test(arg));
  const first = interprets ? args[at] : undefined;
  if (interprets && (first?.startsWith('-') ?? command.stdin !== null)) {
    const [head, key, rest] = [`${program} -`, `${family} -`, args.slice(0, Math.max(at, 0))];
    return { family, programs, head, launcher: '', key, subcommands: [], script: '-', rest };
  }
  const file = first === undefined ? [] : [resolvePath(first, place)];
  const script = file[0] ?? (is_own ? local : undefined);
  const rest = first === undefined ? [...args] : args.toSpliced(at, 1);
  const subcommands = takeSubcommands(script ?? family, rest);
  const head = [...launchers, program, ...file, ...subcommands].join(' ');
  const key = [script ?? family, ...subcommands.filter((one) => !one.startsWith('run'))].join(' ');
  return { family, programs, head, launcher: launchers.join(' '), key, subcommands, script, rest };
}

/** Takes the subcommands out of the arguments. */
function takeSubcommands(name: string, args: string[]): string[] {
  // What follows `cat` or a test runner is what it works on, even when it looks like a subcommand.
  if (table.roleByName(name) || table.jobOf(basename(name), 'work') === 'test') return [];
  const subcommands: string[] = [];
  for (let at = 0; at < args.length;) {
    const word = args[at] ?? '';
    // After a subcommand, the options are its own, and what follows them is its operand.
    const program = is('task_runner', name) || subcommands.length === 0 ? name : '';
    if (table.takesValue(program, word)) at += 2;
    else if (word.startsWith('-') && (is('task_runner', program) || takesSubcommand([program])))
      at += 1;
    else if (!/^[a-z][\w:-]*$/i.test(word)) break;
    else {
      subcommands.push(...args.splice(at, 1));
      if (!table.GROUPS.has(word)) break;
    }
  }
  return subcommands;
}

/** A wrapper's program with its folder, since `/usr/bin/python3` may lack what `python3` has. */
function typedProgram(wrapper: string, { text }: SimpleCommand): string {
  const [name = ''] = wrapper.split(' ');
  return text.split(/\s+/, 20).find((word) => word === name || word.endsWith(`/${name}`)) ?? name;
}
