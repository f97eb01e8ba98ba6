import type { Toolchain } from './toolchain';

export const rust: Toolchain = {
  syntax: {
    cargo: {
      groups: '',
      aliases: 'b=build c=check t=test r=run rm=remove',
      same: '-p=--package',
      valued: '--package --manifest-path --config -Z',
    },
  },
  programs: { relocates: 'cargo:--manifest-path cargo:-C', harms: 'cargo:yank' },
  steps: {
    install: 'cargo:add cargo:fetch rustup:component:add rustup:target:add',
    build: 'rustc',
    format: 'rustfmt',
  },
  overrides: 'cargo:-A --cap-lints',
  jobs: { format: 'rustfmt', lint: 'clippy', test: 'nextest', build: 'rustc' },
  languages: { rust: { extensions: 'rs', programs: 'cargo rustc' } },
  formats: [
    {
      tool: 'rust',
      pattern: /^thread '.*' (?:\(\d+\) )?panicked at (?<file>.+):(?<line_number>\d+):\d+:$/,
      refine(_, around) {
        const [message = ''] = around.after(1);
        const assertion = message.startsWith('assertion') && { exception: 'AssertionError' };
        return { message, line: message, ...assertion };
      },
    },
  ],
  red_tests: {
    'cargo test': [
      /^(?:test|----) (?<subject>\S+) (?:\.\.\. FAILED|stdout ----)$|^test result: FAILED/,
    ],
  },
  missing: {
    missing_module: ['no matching package named %|(?:undeclared crate or module|unlinked crate) %'],
  },
  lines: {
    red: [
      /^error: (?:could not compile|aborting due to|test failed, to rerun|linking with .* failed)/,
    ],
    aftermath: [/^Some errors have detailed/],
    unformatted: [/^Diff in (?<file>[^:]+?)(?::\d+:| at line \d+:)?$/],
    green: [/^test result: ok/],
  },
};
