import { existsSync, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { moveStore } from '@hardwon/store';
import { isTracked } from './git';
import { ID_FILE } from './local-project';
import { usesGit } from './locate';
import type { Project } from './project';
import { localStore, STORE_FILE } from './store-location';
import { isLink } from './trust';

/**
 * A store in a repository's work tree: the first release kept it there, and so does a folder until
 * it becomes a repository. A link may have come with a clone, and isn't followed.
 */
export function storeInWorkTree(project: Project): string | undefined {
  const path = join(project.shared_dir, STORE_FILE);
  const found = usesGit(project) && existsSync(path);
  return found && !isLink(path) && !isLink(project.shared_dir) ? path : undefined;
}

/** Moves that store to git's folder. One that was committed is copied once, and left to the user. */
export async function takeOverStore(project: Project, timeout_ms?: number): Promise<void> {
  const old = storeInWorkTree(project);
  if (old === undefined) return;
  const { shared_dir } = project;
  const keep = isTracked(dirname(shared_dir), old);
  if (keep && existsSync(localStore(project))) return;

  project.createLocal();
  for (const name of keep ? [] : [ID_FILE, `${STORE_FILE}-queue`]) {
    const [from, to] = [join(shared_dir, name), join(project.local_dir, name)];
    if (!isLink(from) && !existsSync(to)) await rename(from, to).catch(() => undefined);
  }
  project.keepId();
  await moveStore(old, localStore(project), { keep, timeout_ms }).catch((error: unknown) => {
    // Another process may have finished the move meanwhile.
    if (existsSync(old) || !existsSync(localStore(project))) throw error;
  });
  if (!keep) rmSync(join(shared_dir, 'cache'), { recursive: true, force: true });
}
