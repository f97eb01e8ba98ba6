import { excerpt } from './excerpt';

/* eslint-disable no-control-regex -- terminal escapes are made of control characters */
const ESCAPES = /\x1b(?:\[[0-?]{0,64}[ -/]?[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\(B)/g;
const INVISIBLE = /[\0-\x08\x0b\x0c\x0e-\x1f\ufeff]|<\/?tool_use_error>/g;

/** What loggers and task runners put before each line of the program that they run. */
const PREFIXES = [
  // 2026-01-31T09:30:00Z, [2026/01/31 09:30:00,120], [09:30:00]
  /\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?:? /,
  // docker build, docker compose
  /#\d+ \d+\.\d+ /,
  /[a-z][\w.-]*[-_]\d+ +\| /,
  // GitHub Actions
  /##\[error\]/,
  // mise, concurrently. A log level is not a prefix: it says how much the line matters.
  /\[(?!(?:error|fatal|warn|warning|info|debug|trace|notice|cause)\])[a-z\d][\w:@/.-]*\] /,
  // turbo, pnpm -r
  /(?:[@a-z][\w/-]*:|[\w.-]+\/[\w/.-]+ )(?:build|test|lint|check|typecheck|dev|start)[\w:-]*?: /,
];
const PREFIX = new RegExp(`^(?:${PREFIXES.map(({ source }) => source).join('|')}){1,3}`);

/** A longer line loses its middle, which bounds the work that any pattern can do on it. */
const KEPT_HEAD = 400;
const KEPT_TAIL = 200;

/** The lines of a program's output as a person reads them: no colour, redraws or log prefixes. */
export function outputLines(output: string): string[] {
  const text = output.replace(ESCAPES, '').replace(INVISIBLE, '');
  return excerpt(text.split(/\r\n?|\n/)).map(cleanLine);
}

function cleanLine(raw: string): string {
  const line =
    raw.length > KEPT_HEAD + KEPT_TAIL
      ? `${raw.slice(0, KEPT_HEAD)}…${raw.slice(-KEPT_TAIL)}`.toWellFormed()
      : raw;
  return line.replace(PREFIX, '').trimEnd();
}
