import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { moveStore } from '@hardwon/store';
import { isTracked } from './git';
import { usesGit } from './locate';
import type { Project } from './project';
import { idFile } from './saved-id';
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
  const old_id = idFile({ local_dir: shared_dir });
  if (!keep && existsSync(old_id) && !isLink(old_id) && !existsSync(idFile(project)))
    renameSync(old_id, idFile(project));
  project.keepId();
  await moveStore(old, localStore(project), { keep, timeout_ms }).catch((error: unknown) => {
    // Another process may have finished the move meanwhile.
    if (existsSync(old) || !existsSync(localStore(project))) throw error;
  });
  if (!keep) rmSync(join(shared_dir, 'cache'), { recursive: true, force: true });
}
