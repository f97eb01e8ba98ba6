import { Rank } from './finding';
import type { Toolchain } from './toolchain';

/** Ruby, Perl, PHP and R. */
export const scripting: Toolchain = {
  programs: {
    interpreter: 'ruby perl php Rscript',
    task_runner: 'rake',
    versioned: 'ruby perl php',
  },
  jobs: { lint: 'rubocop', test: 'rspec phpunit' },
  wrappers: { 'bundle exec': {} },
  formats: [
    {
      pattern:
        /^(?<file>[^:]+):(?<line_number>\d+):in [`'].+?': (?<message>.+) \((?<exception>[A-Z][\w:]+)\)$/,
    },
    {
      tool: 'perl',
      pattern: /^(?<message>\S.*?) at (?<file>-e|[^:]+?\.(?:p[lm]|t)) line (?<line_number>\d+)[.,]/,
      refine: ({ message }) =>
        /^(?:Use of uninit|Argument "|Name "|Useless )|found where operator/.test(message)
          ? { rank: Rank.warning }
          : {},
    },
  ],
  red_tests: { rspec: [/^rspec \S+:\d+ # (?<subject>.+)|^\d+ examples?, [1-9]\d* failures?/] },
  missing: { missing_module: ['cannot load such file -- %|can.t locate % in @INC'] },
  lines: { aftermath: [/^(?:BEGIN failed--|Compilation failed in|Execution of .* aborted)/] },
};
