import type { Toolchain } from './toolchain';

/** What belongs to no one ecosystem. */
export const conventions: Toolchain = {
  syntax: {
    direnv: { groups: '' },
    'direnv exec': { runs: { skip: 1 } },
    mise: { runs: { after: '--' } },
  },
  programs: { task_runner: 'just task mise', relocates: 'just:-f just:-d task:-d mise:-C' },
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
  overrides: '-y via:sudo via:doas',
  steps: { install: 'mise:install asdf:install', activate: 'direnv:export' },
  wrappers: {
    'mise exec': { dashes: true },
    'mise x': { dashes: true },
    'asdf exec': {},
    'direnv exec': { operands: 1 },
    'devbox run': {},
    dotenv: { plain: 'marked', valued: '-e -f -c -v', inert: 'get set list' },
    'doppler run': { plain: 'marked', dashes: true },
    'op run': { plain: 'marked', dashes: true },
  },
  red_tests: {
    tap: [
      /^\s*not ok \d+(?: - (?<subject>[^#]+))?$/,
      /^\s*✖ (?<subject>.+) \([\d.]+ms\)$|^[#ℹ] fail [1-9]/,
    ],
    cucumber: [/^\d+ scenarios? \([1-9]\d* failed/],
  },
  lines: {
    noise: [
      // Commands echoed by a shell or a script runner, diffs, quotations and comments.
      /^(?:\++|>|\$|#) |^Exit code:? \d+$/,
      // Stack frames and source excerpts.
      /^\s+(?:at (?!.*━)|File "|from \S+:\d|raise |throw |(?:\d+ *)?[|│]|> *\d+ \||= (?:note|help))|^\d+ +[|│]/,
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
    red: [/^error: Recipe `\S+` failed|^task: Failed to run task|^\[\S+\] ERROR task failed/],
    passing: [
      /\b(?:ETIMEDOUT|ECONNRESET|ECONNREFUSED|EAI_AGAIN|ENETUNREACH|EADDRINUSE|EBUSY|ENOSPC|EMFILE)\b/,
      /could not resolve host|failure in name resolution|name or service not known|network is unreachable|connection (?:reset|refused|closed)|(?:failed|unable|could not|couldn't|cannot|can't) (?:to )?connect/i,
      /timed out|(?:i\/o|handshake|gateway) time-?out|rate.?limit|too many (?:requests|connections|open files)|(?:service|temporarily) unavailable|bad gateway|(?:HTTP|error:|status) (?:429|50[234])\b/i,
      /(?:address|port)\b.{0,40}\b(?:in use|already (?:allocated|used|bound|taken))|already running|(?:resource|device|file) (?:is )?busy|no space left/i,
      /(?:acquir\w+|obtain|get|waiting for)(?: \S+){0,3} lock|\bis locked|\.lock'?: File exists|(?:token|session|credentials?|login)\b.{0,40}\bexpired|ExpiredToken/i,
    ],
  },
};
