/** What `requires` remembers of each plan. It is kept apart from the store, which may be locked. */
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { ProjectFolders } from '../project/locate';

/** A plan that is resumed later than this must meet its requirements again. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** Within any file system's limit on a name. */
const LONGEST_NAME = 200;

const logOf = ({ local_dir }: ProjectFolders, plan_id: string) =>
  join(local_dir, 'progress', `${Buffer.from(plan_id).toString('hex').slice(-LONGEST_NAME)}.log`);

export function readProgress(project: ProjectFolders, plan_id: string): string[] | undefined {
  const log = logOf(project, plan_id);
  if (!existsSync(log)) return undefined;
  const lines = readFileSync(log, 'utf8').split('\n').filter(Boolean);
  return lines.flatMap((line) => JSON.parse(line) as string[]);
}

export function addProgress(project: ProjectFolders, plan_id: string, notes: string[]): void {
  const log = logOf(project, plan_id);
  if (!existsSync(log)) {
    const folder = dirname(log);
    mkdirSync(folder, { recursive: true });
    for (const old of readdirSync(folder).map((name) => join(folder, name))) {
      const changed = statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (changed < Date.now() - KEPT_MS) rmSync(old, { force: true });
    }
  }
  appendFileSync(log, `${JSON.stringify(notes)}\n`);
}
