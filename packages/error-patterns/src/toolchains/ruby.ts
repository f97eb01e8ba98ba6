import type { Toolchain } from './toolchain';

export const ruby: Toolchain = {
  programs: {
    interpreter: 'ruby',
    task_runner: 'rake rails',
    versioned: 'ruby',
    throws: 'ruby',
    harms: 'gem:push rails:db:schema:load rake:db:schema:load',
  },
  jobs: { lint: 'rubocop standardrb', test: 'rspec minitest' },
  steps: {
    install: 'bundle:add',
    build: 'rails:assets:precompile rake:assets:precompile',
    format: 'rubocop:-a rubocop:--autocorrect',
    activate: 'rvm:use rbenv:shell chruby',
  },
  wrappers: { 'bundle exec': {}, 'rbenv exec': {} },
  default_jobs: { bundle: 'install' },
  languages: { rb: { extensions: 'rb', programs: 'ruby rubocop rspec rake rails' } },
  formats: [
    {
      pattern:
        /^(?<file>[^:]+):(?<line_number>\d+):in [`'].+?': (?<message>.+) \((?<exception>[A-Z][\w:]+)\)$/,
    },
    {
      tool: 'bundle',
      pattern: /^(?<message>Could not find .+ in (?:locally installed gems|any of the).*)/,
    },
  ],
  red_tests: {
    rspec: [/^rspec \S+:\d+ # (?<subject>.+)|^\d+ examples?, [1-9]\d* failures?/],
    minitest: [/^\d+ runs, \d+ assertions, (?:[1-9]|0 failures, [1-9])/],
  },
  missing: {
    missing_module: ['cannot load such file -- %|could not find gem %'],
    missing_script: ['know how to build task %'],
  },
  lines: {
    red: [/^r(?:ake|ails) aborted!/],
    green: [/^\d+ (?:examples?, 0 failures|runs, \d+ assertions, 0 failures, 0 errors)/],
  },
};
