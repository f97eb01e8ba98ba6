import { Rank } from './finding';
import type { Toolchain } from './toolchain';

const NPX = { valued: '-p --package -w --workspace --filter' };
const NPM_LINE = /^npm (?:error|ERR!) (?!code |syscall |path |errno )(\S.*)/;

/** JavaScript and TypeScript. */
export const node: Toolchain = {
  programs: {
    inspect: 'npm:ls npm:view',
    setup: 'nvm corepack npm:i npm:ci pnpm:i',
    throws: 'node',
    interpreter: 'node tsx ts-node',
    task_runner: 'npm pnpm yarn bun nx turbo',
  },
  jobs: {
    format: 'prettier',
    lint: 'eslint biome oxlint',
    typecheck: 'tsc',
    test: 'jest vitest mocha ava',
    build: 'webpack',
  },
  wrappers: {
    npx: NPX,
    bunx: NPX,
    'npm exec': NPX,
    'pnpm exec': NPX,
    'pnpm dlx': NPX,
    'yarn exec': {},
    'yarn dlx': NPX,
    'cross-env': { plain: true },
  },
  aliases: {
    'npm t': 'npm run test',
    'npm i': 'npm install',
    'npm install': 'npm i',
    'pnpm i': 'pnpm install',
    yarn: 'yarn install',
  },
  default_jobs: { yarn: 'install' },
  languages: {
    js: {
      extensions: 'js jsx ts tsx cjs mjs cts mts',
      programs: 'node tsc tsx eslint jest vitest npm pnpm yarn bun',
    },
  },
  imports: { node: /(?:\brequire\(|\bfrom |^import )['"]([\w@][\w@/.-]*)['"]/gm },
  overrides: 'env:HUSKY env:NODE_TLS_REJECT_UNAUTHORIZED',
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
    { tool: 'pnpm', pattern: /^\W*(?<rule_id>ERR_PNPM_\w+)\]?\s+(?<message>.+)/ },
    { tool: 'jest', pattern: /^\s+(?<message>Cannot find module '.+') from '/ },
    { tool: 'js', category: 'diagnostic', pattern: /^error (?<rule_id>TS\d+): (?<message>.+)/ },
    {
      tool: 'prettier',
      category: 'diagnostic',
      gist: 'not formatted',
      pattern: /^\[warn\] (?<file>\S+\.\w+)$/,
    },
  ],
  red_tests: {
    jest: [
      /^\s+● (?!Console$|Validation|Deprecation)(?<subject>.+)|^Test(?:s| Suites): +[1-9]\d* failed/,
    ],
    vitest: [/^ FAIL {2}\S+ (?:> (?<subject>.+)|\[)|^\s+Tests {2}[1-9]\d* failed/],
    mocha: [/^ {2}[1-9]\d* failing$/],
  },
  lines: {
    noise: [
      /^(?:Emitted '|Require stack|\s*npm (?:warn|WARN|notice)|● Unrecognized CLI Parameters?:$)/,
    ],
    aftermath: [
      /^npm (?:error|ERR!)(?:$| (?:code (?:\d+|ELIFECYCLE)|errno|path|syscall|command|workspace|location|Lifecycle|A complete log|Exit status|Failed at|This is probably)\b)/,
      /^\W*ELIFECYCLE\b|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|^Oops! Something went wrong/,
    ],
    announcement: [/^> (?:\S+@\S* )?(\S+)/],
  },
};
