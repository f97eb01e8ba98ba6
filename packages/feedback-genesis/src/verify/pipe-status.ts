/** `node t.js | tail` exits with 0 whatever node does. bash can tell what became of node. */
import { basename } from 'node:path';
import { isShellScript } from '../failure/command';
import type { ProgramResult } from '../run-program';

const MARK = 'hardwon: a pipe hid exit ';
const MARKS = new RegExp(`${MARK}(\\d+)\\n`, 'g');
/** Runs between commands and changes no status. 141 means that the reader had seen enough. */
const TRAP = `trap 'case \${PIPESTATUS[*]} in 0*|141*) ;; *" "*) echo "${MARK}$PIPESTATUS" >&2; esac' DEBUG EXIT; `;
/** For these, exit 1 is the answer "no". */
const PIPED_QUESTION = /(?:^|[;&(\n])\s*(?:git )?(?:grep|rg|diff|cmp)\b[^|;&]*\|/;

export interface WatchedRun extends ProgramResult {
  /** The exit code of a failed program whose output was piped to another. */
  piped_exit_code?: number;
}

/** The same script, run by bash so that it tells of failures in pipes. Undefined if it has no pipe. */
export function watchingPipes(argv: readonly string[]): string[] | undefined {
  const [shell = '', flags = '', script = '', ...rest] = argv;
  const isPiped = isShellScript(argv, 2) && /(?<!\|)\|(?!\|)/.test(script);
  if (!isPiped || !/^(?:ba|da)?sh$/.test(basename(shell))) return undefined;
  return [basename(shell) === 'bash' ? shell : 'bash', flags, TRAP + script, ...rest];
}

/** Takes what `watchingPipes` made the shell print back out of the run's output. */
export function readPipeStatus(run: ProgramResult, script: string): WatchedRun {
  const codes = [...run.output.matchAll(MARKS)].map(([, code]) => Number(code));
  return {
    ...run,
    stdout: run.stdout.replace(MARKS, ''),
    stderr: run.stderr.replace(MARKS, ''),
    piped_exit_code: codes.find((code) => code !== 1 || !PIPED_QUESTION.test(script)),
  };
}
