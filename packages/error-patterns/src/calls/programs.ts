import { isValued } from '../shell/normalize';
import { DEFAULT_JOBS, is, jobsIn, words } from '../toolchains';
import type { Call, Role } from './call';

/** An interpreter's options that take code in place of a file. */
export const INLINE_CODE = words('-c -e -p -E --eval --print');
/** Subcommands that are followed by a name which says what really runs. */
export const GROUPS = words('run run-script compose mod pip pr issue tool workspace task');
/** Options that stand before a subcommand and take a value, in most programs that have them. */
const VALUED_OPTIONS = words(
  '-C -c -f -w -F --prefix --cwd --dir --directory --filter --workspace --manifest-path --project',
);
export const takesValue = (program: string, option: string) =>
  VALUED_OPTIONS.has(option) || isValued(program, option);
export const OUTPUT_OPTIONS = words('-o -O --out --output --outfile --outdir --outDir --out-dir');

/** With one of these, a program only describes itself. */
export const PROBES = words('--version -V --help -h version help');

export const isProbe = ({ role, typed }: Call) =>
  role === 'inspect' && typed.some((word) => PROBES.has(word) && word !== '-h');

const ROLES = ['neutral', 'inspect', 'edit', 'setup'] as const;
const SETUP_VERBS = words('install add sync activate up update login migrate');
const LOOKING_VERBS = words('search list show info status');

export const roleByName = (name: string) => ROLES.find((role) => is(role, name));

export function roleOf(program: string, subcommands: string[]): Role {
  if (LOOKING_VERBS.has(subcommands[0] ?? '')) return 'inspect';
  const verbs = subcommands.length > 0 ? subcommands : [DEFAULT_JOBS.get(program) ?? ''];
  const prepares = program !== 'git' && verbs.some((word) => SETUP_VERBS.has(word));
  return (
    roleByName(`${program}:${subcommands[0]}`) ??
    roleByName(program) ??
    (prepares ? 'setup' : 'work')
  );
}

/** Jobs that are red whenever the code is wrong, which says nothing against the command. */
export const VERDICT_JOBS = ['lint', 'typecheck', 'check', 'build', 'test'];

export const givesVerdict = ({ job }: { job: string | undefined }) =>
  VERDICT_JOBS.includes(job ?? '');

export function jobOf(name: string, role: Role): string | undefined {
  const fits = (job: string) => (job === 'install') === (role === 'setup');
  return DEFAULT_JOBS.get(name) ?? jobsIn(name).find(fits);
}
