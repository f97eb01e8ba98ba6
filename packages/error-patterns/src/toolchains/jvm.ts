import { Rank } from './finding';
import type { Toolchain } from './toolchain';

/** Java, with Maven and Gradle. */
export const jvm: Toolchain = {
  programs: { throws: 'java', task_runner: 'gradle mvn' },
  jobs: { build: 'javac' },
  languages: { java: { extensions: 'java', programs: 'java javac mvn mvnw gradle gradlew' } },
  overrides: '-DskipTests',
  formats: [
    {
      rank: Rank.labelled,
      tool: 'mvn',
      pattern:
        /^\[ERROR\] +(?:Failed to execute goal \S* ?(?:\(\S+\) )?on project \S+ )?(?<message>.+?) (?:-> )?\[Help \d+\]$/,
    },
    {
      rank: Rank.labelled,
      tool: 'gradle',
      pattern: /^\* What went wrong:$/,
      refine(_, around) {
        const [headline = '', reason = ''] = around.after(2);
        const message = reason.startsWith('> ') ? reason.slice(2) : headline;
        return { message, line: message };
      },
    },
  ],
  red_tests: {
    junit: [
      /Tests run: \d+, +Failures: (?:[1-9]|\d+, Errors: [1-9])|^(?<subject>\S+ > .+) FAILED$/,
    ],
  },
  missing: { missing_module: ['^package % does not exist|could not find or load main class %'] },
  lines: {
    aftermath: [
      /^\[ERROR\](?:$| +(?:COMPILATION ERROR|->|To see the full|Re-run|For more|\[Help))|^FAILURE: Build/,
    ],
    green: [/BUILD SUCCESS/],
  },
};
