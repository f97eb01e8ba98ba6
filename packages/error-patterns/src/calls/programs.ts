import { words } from '../shell';
import type { Role } from './call';

/** Programs whose first operand is the file of code that they run. */
export const INTERPRETERS = words('python py node tsx ts-node bash sh zsh ruby perl php Rscript');
/** Their options that take code in place of a file. */
export const INLINE_CODE = words('-c -e -p -E --eval --print');

/** Wrappers that change how a program runs, and not which one is found. */
export const PLAIN_WRAPPERS = words(
  'env sudo doas timeout nice time stdbuf nohup setsid exec command xargs xvfb-run cross-env',
);

/** Subcommands that are followed by a name which says what really runs. */
export const GROUPS = words('run run-script compose mod pip pr issue tool workspace');
/** Programs that run the project's named scripts and targets. */
export const TASK_RUNNERS = words('npm pnpm yarn bun make just task mise rake nx turbo gradle mvn');

/** Options that stand before a subcommand and take a value. */
export const VALUED_OPTIONS = words('-C -c -f -w -F --prefix --cwd --dir --filter --workspace');
/** Those that send a task runner to another package, where other scripts exist. */
export const RELOCATING_OPTIONS = words(
  '-C -f -w -F -r -ws --prefix --cwd --dir --filter --workspace --workspaces --recursive',
);
export const OUTPUT_OPTIONS = words('-o -O --out --output --outfile --outdir --outDir --out-dir');

/** With one of these, a program only describes itself. */
export const PROBES = words('--version -V --help -h version help');

/** Their first operand is a pattern or a script, and not a path. */
export const PATTERN_FIRST = words('grep egrep fgrep rg ag ack sed awk jq yq fd');
/** Every operand of these is a path, whatever it looks like. */
export const PATHS_ONLY = words('cat ls cd pushd tree less more bat wc stat nl source .');
/** These don't need the paths that they name to exist. */
export const NEEDS_NO_PATH = words(
  'rm rmdir mkdir touch tee echo printf test [ git which curl wget',
);

/** By program, or by program and subcommand. The longer name wins. */
const ROLES: [Role, Set<string>][] = [
  [
    'neutral',
    words('cd pushd popd echo printf true false : sleep pwd set exit rm rmdir kill clear'),
  ],
  [
    'inspect',
    words(
      'cat bat nl head tail less more sed awk cut sort uniq tr wc jq yq grep egrep fgrep rg ag ack ' +
        'fd diff cmp ls find tree stat file du man which type whereis command test [ env printenv ps ' +
        'pgrep lsof git:log git:diff git:grep git:blame git:ls-files go:doc ' +
        'pip:freeze npm:ls npm:view docker:ps docker:logs',
    ),
  ],
  ['edit', words('touch mkdir tee patch apply_patch ed git:apply git:restore')],
  [
    'setup',
    words(
      'export source . chmod chown ln cp mv unset nvm pyenv corepack venv virtualenv npm:i npm:ci ' +
        'pnpm:i git:stash git:pull git:fetch git:submodule go:get go:mod docker:start service systemctl',
    ),
  ],
];
const SETUP_VERBS = words('install add sync activate up update login migrate');

const LOOKING_VERBS = words('search list show info status');

export const roleByName = (name: string) => ROLES.find(([, names]) => names.has(name))?.[0];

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

/** The words in a program's, script's or target's name that say what it is for. The first row wins. */
const JOBS: [job: string, names: Set<string>][] = [
  ['install', words('install i ci add sync')],
  ['format', words('fmt format prettier black gofmt rustfmt isort')],
  ['lint', words('lint eslint ruff flake8 pylint clippy vet biome rubocop shellcheck oxlint')],
  ['typecheck', words('typecheck types type tsc mypy pyright')],
  [
    'test',
    words(
      'test tests runtests unittest unit spec e2e pytest nose nosetests tox jest vitest mocha ava ' +
        'rspec phpunit ctest nextest coverage',
    ),
  ],
  ['build', words('build compile bundle dist gcc cc g++ clang javac rustc webpack')],
  ['check', words('check verify validate')],
  ['serve', words('start dev serve server runserver')],
  ['release', words('deploy release publish')],
  ['clean', words('clean')],
  ['docs', words('docs doc')],
  ['search', words('grep egrep rg ag ack')],
  ['list', words('find fd tree ls')],
  ['view', words('cat bat less more')],
  ['fetch', words('curl wget')],
];

/** What a program does when it is given no subcommand. */
const DEFAULT_JOBS = new Map([
  ['make', 'build'],
  ['cmake', 'build'],
  ['ninja', 'build'],
  ['yarn', 'install'],
]);

/** Jobs that are red whenever the code is wrong, which says nothing against the command. */
export const VERDICT_JOBS = ['lint', 'typecheck', 'check', 'build', 'test'];

export const givesVerdict = ({ job }: { job: string | undefined }) =>
  VERDICT_JOBS.includes(job ?? '');

export function jobOf(name: string, role: Role): string | undefined {
  const implied = DEFAULT_JOBS.get(name);
  if (implied) return implied;
  const parts = name.toLowerCase().split(/[^a-z\d+]+/);
  const rows = role === 'setup' ? JOBS.slice(0, 1) : JOBS.slice(1);
  return rows.find(([, names]) => parts.some((part) => names.has(part)))?.[0];
}
