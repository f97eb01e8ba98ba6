import type { Toolchain } from './toolchain';

export const elixir: Toolchain = {
  programs: { task_runner: 'mix' },
  jobs: { lint: 'credo', typecheck: 'dialyzer' },
  steps: { install: 'mix:deps.get', build: 'mix:deps.compile' },
  formats: [
    {
      tool: 'mix',
      pattern: /^\*\* \((?<exception>[\w.]+)\) (?<message>.+)/,
      refine: ({ exception }) => (exception === 'Mix' ? { exception: undefined } : {}),
    },
  ],
  red_tests: {
    exunit: [/^\s+\d+\) test (?<subject>.+)|^(?:\d+ \w+, )*\d+ tests?, [1-9]\d* failures?/],
  },
  missing: { missing_script: ['the task % could not be found'] },
  lines: { green: [/^(?:\d+ \w+, )*\d+ tests?, 0 failures/] },
};
