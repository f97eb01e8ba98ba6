import { Rank, type LineFormat } from '../finding';

/** Lines that may hold alarming words, and yet state no cause. */
export const NOISE: LineFormat[] = [
  // Commands echoed by a shell or a script runner, diffs, quotations and comments.
  /^(?:\++|>|\$|#) /,
  // Stack frames and source excerpts.
  /^\s+(?:at |File "|from \S+:\d|raise |throw |(?:\d+ *)?[|│]|> *\d+ \||= (?:note|help))|^\d+ +[|│]/,
  /^(?:Traceback \(most|During handling of|The above exception|Emitted '|Require stack)/,
  /^\s*(?:npm (?:warn|notice)|(?:hint|help|note|tip|(?:error: )?usage|remote: hint):)/i,
  /^Exit code:? \d+$/,
  // A heading over the line that names the option.
  /^● Unrecognized CLI Parameters?:$/,
  /^\s*\[?(?:INFO|DEBUG|TRACE|NOTICE|info|debug|trace|notice)\b/,
  // Tests that passed, whatever their names say.
  /^\s*(?:[✓✔√] |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT))| (?:\.\.\. ok|PASSED\b.*)$/,
].map((pattern) => ({ pattern, rank: Rank.noise }));

/** Lines that only report that something before them failed. */
const SUMMARIES: LineFormat[] = [
  /^g?make(?:\[\d+\])?: (?:\*\*\* (?:\[.*\] Error \d+|Waiting for)|\[.*\(ignored\)|Target .* not remade)/,
  /^npm (?:error|ERR!)(?:$| (?:code (?:\d+|ELIFECYCLE)|errno|path|syscall|command|workspace|location|Lifecycle|A complete log|Exit status|Failed at|This is probably)\b)/,
  /^\W*ELIFECYCLE\b|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/,
  /(?:command|task|script|recipe|process|build)(?: \S+)? (?:failed|exited|stopped)(?:$|[.:!]| with| on line| in \d)/i,
  /returned (?:non-zero|\d+) exit status|^exit (?:status|code):? \d+$|exited with (?:code|status)/i,
  /^error: (?:could not compile|aborting due to|test failed, to rerun|linking with .* failed)/,
  /^(?:Some errors have detailed|For more information|Try '|Run '|See ')/,
  /^(?:compilation terminated|BEGIN failed--|Compilation failed in|Execution of .* aborted)/,
  /ImportError: Failed to import test module|^ImportError while /,
  /^(?:cc1\w*: (?:all|some) warnings being|-- Configuring incomplete|Oops! Something went wrong)/,
  /^\[ERROR\](?:$| +(?:COMPILATION ERROR|->|To see the full|Re-run|For more|\[Help))|^FAILURE: Build/,
  /^(?:Automatic merge failed|error: failed to push some refs|Aborting$)|Error is not recoverable/,
  // Counts: "Found 2 errors", "✖ 3 problems", "== 1 failed, 4 passed ==", "Tests: 1 failed".
  /^\W*(?:\w[\w ]{0,15}[:,]? {1,8})?\d+ (?:errors?|problems?|warnings?|issues?)\b|too many warnings/,
  /^(?:FAIL|FAILED|failures:|=+ (?:FAILURES|ERRORS) =+)$/,
].map((pattern) => ({ pattern, rank: Rank.aftermath }));

export const AFTERMATH: LineFormat[] = [
  {
    // A program whose child failed. If the child said nothing, this is all that there is.
    rank: Rank.logged,
    pattern:
      /^(?:\w+\.)*(?<exception>\w*(?:Error|Exception)): (?<message>.*(?:(?:[Cc]ommand|[Tt]ask|[Ss]cript|[Pp]rocess|[Bb]uild) failed|returned non-zero|exited with).*)/,
  },
  ...SUMMARIES,
];

export function isBackground(line: string): boolean {
  return [NOISE, AFTERMATH].some((formats) => formats.some(({ pattern }) => pattern.test(line)));
}
