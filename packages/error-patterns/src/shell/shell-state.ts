import { join, normalize } from 'pathe';
import type { SimpleCommand } from './simple-command';
import { assignmentOf } from './wrappers';

/** What one shell process remembers from one command to the next. */
export interface ShellState {
  cwd: string | null;
  env: Record<string, string>;
  errexit: boolean;
  pipefail: boolean;
}

/** Follows `cd`, `export` and `set`. */
export function applyBuiltin(shell: ShellState, { program, args, operands }: SimpleCommand): void {
  if (program === 'cd' || program === 'pushd') {
    const [target = '~'] = operands;
    const isRooted = /^[/~${]/.test(target);
    shell.cwd = isRooted ? normalize(target) : join(shell.cwd ?? '.', target);
  } else if (program === 'export') {
    const assignments = args.map(assignmentOf).filter((pair) => pair !== undefined);
    shell.env = { ...shell.env, ...Object.fromEntries(assignments) };
  } else if (program === 'set') setOptions(shell, args);
}

/** Reads `-e` and `-o pipefail`, as `set` and the shell itself take them. */
export function setOptions(shell: ShellState, args: string[]): void {
  args.forEach((arg, index) => {
    if (/^[-+][a-df-z]*e[a-z]*$/.test(arg)) shell.errexit = arg.startsWith('-');
    if (arg === 'pipefail') shell.pipefail = args[index - 1]?.startsWith('-') === true;
  });
}
