import type { Toolchain } from './toolchain';

/** Dart and Flutter. */
export const dart: Toolchain = {
  programs: { setup: 'dart:pub flutter:pub' },
  jobs: { lint: 'analyze' },
  steps: { install: 'dart:pub:get dart:pub:add flutter:pub:get flutter:pub:add' },
  red_tests: {
    dart: [/^\d\d:\d\d \+\d+(?: ~\d+)? -\d+: (?:(?<subject>.+) \[E\]|Some tests failed)/],
  },
  lines: { green: [/: All tests passed!$/] },
};
