import { Rank } from './finding';
import type { Toolchain } from './toolchain';

/** Java, with Maven and Gradle. */
export const jvm: Toolchain = {
  syntax: {
    mvn: { long_options: true },
    mvnw: { stands_for: 'mvn' },
    gradle: { valued: '-x -p' },
    gradlew: { stands_for: 'gradle' },
  },
  programs: {
    throws: 'java',
    task_runner: 'gradle gradlew mvn mvnw sbt',
    relocates: 'mvn:-f mvn:-pl mvnw:-f mvnw:-pl gradle:-p gradlew:-p',
  },
  jobs: {
    format: 'spotless ktfmt scalafmt',
    lint: 'ktlint checkstyle detekt',
    build: 'javac kotlinc assemble',
  },
  languages: { java: { extensions: 'java', programs: 'java javac mvn mvnw gradle gradlew' } },
  overrides: 'gradle:-x gradlew:-x --exclude-task mvn:-fn mvnw:-fn',
  steps: {
    install: 'mvn:dependency:resolve mvnw:dependency:resolve',
    build: 'javac kotlinc mvn:package mvnw:package',
    format: 'scalafmt ktlint:-F',
    activate: 'sdk:use',
  },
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
  missing: {
    missing_path: ['there is no POM in this directory|does not contain a Gradle build'],
    missing_module: ['^package % does not exist|could not find or load main class %'],
  },
  lines: {
    aftermath: [
      /^\[ERROR\](?:$| +(?:COMPILATION ERROR|->|To see the full|Re-run|For more|\[Help))/,
    ],
    red: [/^FAILURE: Build|^(?:\[INFO\] )?BUILD FAIL(?:ED|URE)/],
    unformatted: [/The following files had format violations/],
    green: [/BUILD SUCCESS/],
  },
};
