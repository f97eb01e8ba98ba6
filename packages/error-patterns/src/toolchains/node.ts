import type { Syntax } from './syntax';
import { firstMatch, NOT_FORMATTED, Rank } from './finding';
import type { Toolchain } from './toolchain';

const INSTALLS = '-g=--global -D=--save-dev';
const BUILTINS =
  'install add remove update publish pack link unlink exec init create audit outdated list why info version';
const PACKAGES: Syntax = { operands: [[/^(.+)@[^/]+$/, '$1 $&']] };
const NPX = { valued: '-p --package -w --workspace --filter' };
const NPM_LINE = /^npm (?:error|ERR!) (?!code |syscall |path |errno )(\S.*)/;
const BIOME_HEADING =
  /^(?: at )?(?<file>[^\s:]+\.\w+)(?::(?<line_number>\d+):\d+)? (?<rule_id>[\w/]+) +(?:FIXABLE +)?━/;

/** JavaScript and TypeScript. */
export const node: Toolchain = {
  syntax: {
    npm: {
      groups: 'run cache config audit',
      aliases:
        'i=install in=install add=install un=uninstall rm=uninstall r=uninstall remove=uninstall up=update upgrade=update clean-install=ci run-script=run t=run,test tst=run,test test=run,test start=run,start x=exec',
      same: `${INSTALLS} -f=--force -w=--workspace -C=--prefix`,
      valued:
        '--workspace --prefix --registry --loglevel --tag --access --otp --userconfig --cache',
    },
    pnpm: {
      groups: 'run store config',
      aliases:
        'i=install rm=remove un=remove uninstall=remove up=update upgrade=update t=run,test run-script=run',
      builtins: `${BUILTINS} dlx prune rebuild deploy setup import env`,
      same: `${INSTALLS} -F=--filter -C=--dir -r=--recursive`,
      valued: '--filter --dir --registry --reporter',
    },
    yarn: {
      groups: 'run global cache config npm',
      default: 'install',
      builtins: `${BUILTINS} dlx up upgrade workspace workspaces`,
      same: '-D=--dev',
      valued: '--cwd',
    },
    bun: {
      groups: 'run pm',
      aliases: 'i=install a=add rm=remove',
      builtins: `${BUILTINS} test build x upgrade`,
      same: '-g=--global -d=--dev -D=--dev',
      valued: '--cwd --filter',
    },
    'npm install': PACKAGES,
    'pnpm add': PACKAGES,
    'yarn add': PACKAGES,
    'bun add': PACKAGES,
    'npm exec': { runs: {} },
    'pnpm exec': { runs: {} },
    'bun x': { runs: {} },
    dotenv: { runs: { after: '--' } },
    jest: { same: '-u=--updateSnapshot' },
    vitest: { same: '-u=--update' },
  },
  programs: {
    inspect: 'npm:ls npm:view npm:outdated pnpm:ls pnpm:why pnpm:view yarn:why',
    setup: 'nvm fnm corepack npm:i npm:ci pnpm:i bun:i',
    throws: 'node bun deno',
    interpreter: 'node tsx ts-node',
    task_runner: 'npm pnpm yarn bun deno nx turbo lerna',
    harms: 'rimraf npm:un npm:unlink npm:version prisma:push drizzle-kit:push',
    relocates:
      'npm:--prefix npm:-w npm:--workspace npm:-ws npm:--workspaces pnpm:-C pnpm:--dir pnpm:-F pnpm:--filter pnpm:-r pnpm:--recursive pnpm:-w yarn:--cwd bun:--cwd bun:-F bun:--filter deno:--cwd turbo:-F turbo:--filter tsc:-p tsc:--project',
  },
  jobs: {
    format: 'prettier oxfmt dprint',
    lint: 'eslint biome oxlint stylelint markdownlint',
    typecheck: 'tsc',
    test: 'jest vitest mocha ava',
    build: 'webpack rollup esbuild tsup',
  },
  wrappers: {
    npx: NPX,
    bunx: NPX,
    pnpx: NPX,
    'bun x': NPX,
    'npm exec': NPX,
    'pnpm exec': NPX,
    'pnpm dlx': NPX,
    'yarn exec': {},
    'yarn dlx': NPX,
    corepack: { inert: 'enable disable prepare install use up pack cache' },
    'fnm exec': { valued: '--using' },
    'volta run': { valued: '--node --npm --pnpm --yarn' },
    'cross-env': { plain: true },
  },
  default_jobs: { yarn: 'install' },
  languages: {
    js: {
      extensions: 'js jsx ts tsx cjs mjs cts mts',
      programs: 'node tsc tsx eslint jest vitest npm pnpm yarn bun deno biome',
    },
  },
  imports: { node: /(?:\brequire\(|\bfrom |^import )['"]([\w@][\w@/.-]*)['"]/gm },
  overrides:
    'env:HUSKY env:NODE_TLS_REJECT_UNAUTHORIZED --passWithNoTests --updateSnapshot --update-snapshots jest:-u vitest:-u npm:-u npm:-f pnpm:-u yarn:-u deno:-A',
  steps: {
    install:
      'npm:i npm:ci npm:add npm:rebuild pnpm:i pnpm:add pnpm:rebuild yarn:add bun:i bun:add deno:add deno:cache corepack:enable corepack:prepare',
    build: 'tsc webpack rollup esbuild tsup',
    generate:
      'graphql-codegen openapi-typescript svelte-kit:sync astro:sync nuxi:prepare wrangler:types',
    format: 'prettier:--write prettier:-w oxfmt',
    activate: 'nvm:use fnm:use fnm:env',
  },
  missing: {
    missing_script: [
      'none of the selected packages has an? % script|cannot find configuration for task [^\\s:]+:%',
    ],
  },
  formats: [
    {
      tool: 'npm',
      pattern: /^npm (?:error|ERR!) code (?<rule_id>E[A-Z\d_]+)$/,
      refine(_, around) {
        const line = around.after(6).find((next) => NPM_LINE.test(next));
        return line ? { line, message: line.replace(NPM_LINE, '$1') } : {};
      },
    },
    {
      // Of a block of lines with one label, the first states the cause and the rest explain it.
      rank: Rank.labelled,
      tool: 'npm',
      pattern: /^npm (?:error|ERR!) (?<message>.+)/,
      refine: (_, { heading }) =>
        /^npm (?:error|ERR!)/.test(heading) ? { rank: Rank.mention } : {},
    },
    {
      // Biome heads each finding with its place and rule, and states it two lines below.
      tool: 'js',
      pattern: BIOME_HEADING,
      refine({ rule_id }, around) {
        const [line, level, message = ''] = firstMatch(around.after(2), /^ +([×✖!⚠iℹ]) (.+)/) ?? [];
        const is_format = rule_id === 'format';
        return {
          category: 'diagnostic',
          rank: level && !/[×✖]/.test(level) ? Rank.warning : Rank.exact,
          ...(line && { line, message }),
          ...(is_format && { tool: undefined, rule_id: undefined, gist: NOT_FORMATTED }),
        };
      },
    },
    {
      rank: Rank.noise,
      pattern: /^ +[×✖] /,
      refine: (_, around) => firstMatch(around.before(2), BIOME_HEADING) && {},
    },
    { tool: 'pnpm', pattern: /^\W*(?<rule_id>ERR_PNPM_\w+)\]?\s+(?<message>.+)/ },
    { tool: 'jest', pattern: /^\s+(?<message>Cannot find module '.+') from '/ },
    { tool: 'js', category: 'diagnostic', pattern: /^error (?<rule_id>TS\d+): (?<message>.+)/ },
  ],
  red_tests: {
    jest: [
      /^\s+● (?!Console$|Validation|Deprecation)(?<subject>.+)|^Test(?:s| Suites): +[1-9]\d* failed/,
    ],
    vitest: [/^ FAIL {2}\S+ (?:> (?<subject>.+)|\[)|^\s+Test(?:s| Files) {2}[1-9]\d* failed/],
    mocha: [/^ {2}[1-9]\d* failing$/],
    bun: [/^\(fail\) (?<subject>.+?)(?: \[[\d.]+m?s\])?$|^ [1-9]\d* fail$/],
    deno: [/^(?<subject>.+) \.\.\. FAILED \(\d+m?s\)$|^FAILED \| \d+ passed/],
    playwright: [
      /^\s+(?:\d+\) |✘ +\d+ )(?:\[.+?\] › )?\S+:\d+:\d+ › (?<subject>.+?)(?: \([\d.]+m?s\)| ─+)?$|^ {2}[1-9]\d* failed$/,
    ],
  },
  lines: {
    noise: [
      /^(?:Emitted '|Require stack|\s*npm (?:warn|WARN|notice)|● Unrecognized CLI Parameters?:$)/,
    ],
    red: [
      /^✖ \d+ problems? \([1-9]\d* errors?/,
      /^\W*ELIFECYCLE\b|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|^npm (?:error|ERR!) (?:code (?:\d+|ELIFECYCLE)|Lifecycle)/,
      /^error(?:: script "\S+" exited| Command failed) with (?:exit )?code|^husky - \S+ (?:script failed|hook exited)/,
      /^ +[×✖] Some \w+ were emitted|^ ?ERROR +run failed: |^\W*NX +Running targets? .* failed|^Found [1-9]\d* (?:errors?|problems?)\b(?!.*\b0 remaining)/,
    ],
    unformatted: [
      /^ +[×✖] (?:Formatter would have printed|File content differs from formatting)/,
      /^\[warn\] (?:(?<file>\S+\.\w+)$|Code style issues)|^Format issues found in|^error: Found \d+ not formatted/,
    ],
    green: [/^ 0 fail$|^ok \| \d+ passed/],
    passing: [/ERR_PNPM_META_FETCH_FAIL/],
    aftermath: [
      /^(?:check|lint|format|ci) ━|^Checked \d+ files? in /,
      /^npm (?:error|ERR!)(?:$| (?:errno|path|syscall|command|workspace|location|A complete log|Exit status|Failed at|This is probably)\b)/,
      /^Oops! Something went wrong/,
    ],
    announcement: [/^> (?:\S+@\S* )?(\S+)/],
  },
};
