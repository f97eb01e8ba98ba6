/**
 * Events on their way to a store: a folder with one redacted event in each file. Adding one takes no
 * lock, so it can't fail or wait because of another process.
 */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { AgentEvent } from '@hardwon/core-types';
import type { ProjectFolders } from '../project/locate';
import { isUrl } from '../project/store-location';
import { sha256 } from '../project/trust';

export interface Entry {
  version: 1;
  /** Given where a store may hold several. */
  project?: string;
  event: AgentEvent;
}

/** An entry's name ends so for as long as the hook that wrote it may store it itself. */
const HELD = '.held';
const FREE = '.json';
/** No hook lives this long, so a held entry of this age was left by one that was killed. */
const LONGEST_HOLD_MS = 30_000;

export class Queue {
  readonly folder: string;

  /** Beside a file, so that every project that uses the store finds it. */
  constructor(location: string, { local_dir }: Pick<ProjectFolders, 'local_dir'>) {
    // The same server is the same queue, whatever the password.
    this.folder = isUrl(location)
      ? join(local_dir, `${sha256(location.replace(/\/\/.*@/, '')).slice(0, 16)}-queue`)
      : `${location}-queue`;
  }

  /** Adds an entry that other hooks leave alone, and gives its name. */
  hold(entry: Entry): string {
    const name = `${Date.now()}-${process.pid}${HELD}`;
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(this.folder, name), JSON.stringify(entry), { flag: 'wx' });
    return name;
  }

  /** Leaves a held entry to whoever comes next. */
  release(name: string): void {
    const free = join(this.folder, name.replace(HELD, FREE));
    ignoringMissing(() => renameSync(join(this.folder, name), free));
  }

  /** Oldest first. */
  list({ held = false } = {}): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith(FREE) || (name.endsWith(HELD) && (held || !isHeld(name))))
      .sort();
  }

  /** Undefined if it is gone, or is still being written. Throws if it is damaged. */
  read(name: string): Entry | undefined {
    const text = ignoringMissing(() => readFileSync(join(this.folder, name), 'utf8'));
    try {
      return text === undefined ? undefined : (JSON.parse(text) as Entry);
    } catch (error) {
      if (isHeld(name)) return undefined;
      throw error;
    }
  }

  /** Under either name, since a held entry may have been released since it was listed. */
  remove(name: string): void {
    for (const each of new Set([name, name.replace(HELD, FREE)]))
      rmSync(join(this.folder, each), { force: true });
  }
}

function isHeld(name: string): boolean {
  return name.endsWith(HELD) && Date.now() - parseInt(name) < LONGEST_HOLD_MS;
}

function ignoringMissing<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
