/** A tool's recent errors, in the file that the genesis crate keeps too. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { failureSchema, redactFailure, type Failure } from '../failure/failure';
import { projectRoot, realFolder } from '../folders';
import { parseJson } from '../parse-json';
import { appendLine, readLines } from './line-file';

/** The crate keeps as many. */
const KEPT_RECORDS = 100;
/** Half of them may be old, so that the other half are always the newest. */
const KEPT_FOLDERS = KEPT_RECORDS / 2;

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

/** Appends a failure that is already redacted. It never throws. */
export function writeRecord(tool_name: string, failure: Failure): boolean {
  try {
    const { argv, exit, kind = 'error', footer, message, launcher } = failure;
    const ts = new Date().toISOString().replace(/\.\d+/, '');
    const cwd = realFolder(failure.cwd ?? '.');
    const line = JSON.stringify({ ts, argv, exit, kind, footer, message, cwd, launcher });
    appendLine(scratchFile(tool_name), line, chooseKept);
    return true;
  } catch {
    return false;
  }
}

const parseRecord = (line: string) => failureSchema.safeParse(parseJson(line)).data;

/** The newest lines, and each folder's last of each kind: a busy project must not push out another's. */
function chooseKept(lines: string[]): string[] {
  if (lines.length <= KEPT_RECORDS) return lines;
  const newestFirst = [...lines.entries()].reverse();
  const lastOfPlace = new Map<string, number>();
  for (const [index, line] of newestFirst) {
    const { cwd, kind } = parseRecord(line) ?? {};
    const place = `${kind} ${cwd}`;
    if (cwd !== undefined && !lastOfPlace.has(place)) lastOfPlace.set(place, index);
  }
  const kept = new Set([...lastOfPlace.values()].slice(0, KEPT_FOLDERS));
  for (const [index] of newestFirst) if (kept.size < KEPT_RECORDS) kept.add(index);
  return lines.filter((_, index) => kept.has(index));
}

interface LastErrorFilter {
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
    .flatMap((line) => parseRecord(line) ?? [])
    .filter((failure) => kind === undefined || failure.kind === kind);
  const root = projectRoot(project);
  const own = failures.findLast(({ cwd }) => cwd !== undefined && projectRoot(cwd) === root);
  return own ?? (project_only ? undefined : failures.at(-1));
}
