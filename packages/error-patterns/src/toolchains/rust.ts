import type { Toolchain } from './toolchain';

export const rust: Toolchain = {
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
    aftermath: [
      /^error: (?:could not compile|aborting due to|test failed, to rerun|linking with .* failed)|^Some errors have detailed/,
    ],
    green: [/^test result: ok/],
  },
};
