import type { Toolchain } from './toolchain';

/** What belongs to no one ecosystem. */
export const conventions: Toolchain = {
  programs: {
    inspect: 'docker:ps docker:logs',
    setup: 'docker:start',
    quotes: 'docker:logs kubectl:logs kubectl:describe',
    task_runner: 'just task mise',
  },
  jobs: {
    install: 'install i ci add sync',
    format: 'fmt format',
    lint: 'lint',
    typecheck: 'typecheck types type',
    test: 'test tests runtests unit spec e2e coverage',
    build: 'build compile bundle dist',
    check: 'check verify validate',
    serve: 'start dev serve server runserver',
    release: 'deploy release publish',
    clean: 'clean',
    docs: 'docs doc',
  },
  languages: { yaml: { extensions: 'yml', programs: '' } },
  overrides: '--no-verify --force --insecure',
  red_tests: {
    tap: [
      /^\s*not ok \d+(?: - (?<subject>[^#]+))?$/,
      /^\s*✖ (?<subject>.+) \([\d.]+ms\)$|^[#ℹ] fail [1-9]/,
    ],
    cucumber: [/^\d+ scenarios? \([1-9]\d* failed/],
    // A script that checks something and says so.
    '': [/^\W{0,4}FAIL(?:ED|URE)?: (?!Build |.*\.o )(?<subject>.+)/],
  },
  lines: {
    noise: [
      // Commands echoed by a shell or a script runner, diffs, quotations and comments.
      /^(?:\++|>|\$|#) |^Exit code:? \d+$/,
      // Stack frames and source excerpts.
      /^\s+(?:at |File "|from \S+:\d|raise |throw |(?:\d+ *)?[|│]|> *\d+ \||= (?:note|help))|^\d+ +[|│]/,
      /^\s*(?:hint|help|note|tip|(?:error: )?usage|remote: hint):/i,
      /^\s*\[?(?:INFO|DEBUG|TRACE|NOTICE|info|debug|trace|notice)\b/,
      // Tests that passed, whatever their names say.
      /^\s*(?:[✓✔√] |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT))| (?:\.\.\. ok|PASSED\b.*)$/,
    ],
    aftermath: [
      /(?:command|task|script|recipe|process|build)(?: \S+)? (?:failed|exited|stopped)(?:$|[.:!]| with| on line| in \d)/i,
      /returned (?:non-zero|\d+) exit status|^exit (?:status|code):? \d+$|exited with (?:code|status)/i,
      /^(?:For more information|Try '|Run '|See ')|Error is not recoverable/,
      // Counts: "Found 2 errors", "✖ 3 problems", "== 1 failed, 4 passed ==", "Tests: 1 failed".
      /^\W*(?:\w[\w ]{0,15}[:,]? {1,8})?\d+ (?:errors?|problems?|warnings?|issues?)\b|too many warnings/,
      /^(?:FAIL|FAILED|failures:|=+ (?:FAILURES|ERRORS) =+)$/,
    ],
    green: [
      /^(?:OK(?: \(.*\))?$|PASS$|[#ℹ] fail 0|\W*(?:Tests:? +)?(?:\d+ skipped, )?\d+ pass(?:ed|ing)\b)/,
    ],
    announcement: [/^\[([\w:-]+)\] |^error: Recipe `(\S+)`/],
  },
};
