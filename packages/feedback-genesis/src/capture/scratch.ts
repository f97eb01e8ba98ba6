/** A tool's recent errors, in the file that the genesis crate keeps too. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HardwonError, ValidationError } from '@hardwon/core-types';
import { redact, redactArgv } from '@hardwon/redact';
import * as z from 'zod';
import { findFooter, formatFooter } from '../envelope/footer';
import { parseJson, readAnswer } from '../envelope/read-envelope';
import { excerpt } from '../failure/excerpt';
import { projectRoot, realFolder } from '../folders';
import { appendLine, readLines } from './line-file';

/** One failed call of a program. */
export interface Failure {
  argv: readonly string[];
  exit: number;
  /** The error's message, or the program's output. */
  message?: string;
  /** By default, the hint that `message` holds in an envelope or a footer. */
  footer?: string;
  /** By default, the current folder. */
  cwd?: string;
  /** By default, `error`. */
  kind?: string;
  /** What really started the program, if not `argv[0]`: `['node', '/srv/tool/cli.js']`. */
  launcher?: readonly string[];
}

/** The crate keeps as many. */
const KEPT_RECORDS = 100;
const LONGEST_MESSAGE = 16_000;

/** Other writers leave fields out, or write null. */
const optionalText = z.string().optional().catch(undefined);
export const failureSchema = z.object({
  argv: z.array(z.string()).min(1),
  exit: z.int(),
  message: optionalText,
  footer: optionalText,
  cwd: optionalText,
  kind: optionalText,
  launcher: z.array(z.string()).min(1).optional().catch(undefined),
});

export function scratchFolder(tool_name: string): string {
  if (!/^(?:@[\w.-]+\/)?[\p{L}\d_][\p{L}\d_. +-]*$/u.test(tool_name)) {
    throw new ValidationError('tool_name', 'must be the name of a program, not blank or a path');
  }
  const { XDG_CACHE_HOME, HOME } = process.env;
  return join(XDG_CACHE_HOME || (HOME ? join(HOME, '.cache') : tmpdir()), tool_name);
}

const scratchFile = (tool_name: string) => join(scratchFolder(tool_name), 'errors.jsonl');

/** Keeps a redacted record of the failure. It never rejects; it resolves to whether it was kept. */
export async function recordError(tool_name: string, failure: Failure): Promise<boolean> {
  try {
    return writeRecord(tool_name, await redactFailure(failure));
  } catch {
    return false;
  }
}

export async function redactFailure(failure: Failure): Promise<Failure> {
  const [hint] = readAnswer(failure.message ?? '').hints;
  const footer =
    failure.footer ?? findFooter(failure.message ?? '') ?? (hint && formatFooter(hint));
  return {
    ...failure,
    argv: await redactArgv(failure.argv),
    footer: footer && (await redact(footer)),
    message: failure.message && excerpt(await redact(failure.message), LONGEST_MESSAGE),
  };
}

/** Appends a failure that is already redacted. It never throws. */
export function writeRecord(tool_name: string, failure: Failure): boolean {
  try {
    const { argv, exit, kind = 'error', footer, message, launcher } = failure;
    const ts = new Date().toISOString().replace(/\.\d+/, '');
    const cwd = realFolder(failure.cwd ?? '.');
    const line = JSON.stringify({ ts, argv, exit, kind, footer, message, cwd, launcher });
    appendLine(scratchFile(tool_name), line, KEPT_RECORDS);
    return true;
  } catch {
    return false;
  }
}

export interface LastErrorFilter {
  /** Any folder of the project whose errors come first. By default, the current one. */
  project?: string;
  /** Never fall back on another project's error. */
  project_only?: boolean;
  kind?: string;
}

/** The project's last recorded error or, if it has none, the tool's. Bad lines are passed over. */
export async function findLastError(
  tool_name: string,
  { project = '.', project_only = false, kind }: LastErrorFilter = {},
): Promise<Failure | undefined> {
  const failures = readLines(scratchFile(tool_name))
    .flatMap((line) => failureSchema.safeParse(parseJson(line)).data ?? [])
    .filter((failure) => kind === undefined || failure.kind === kind);
  const root = projectRoot(project);
  const own = failures.findLast(({ cwd }) => cwd !== undefined && projectRoot(cwd) === root);
  return own ?? (project_only ? undefined : failures.at(-1));
}

export function noRecordError(tool_name: string): HardwonError {
  return new HardwonError(
    'no_scratch_record',
    `No error of ${tool_name} has been recorded. Run the command that fails, then try again.`,
  );
}
