import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** Where a project's files are. */
export interface ProjectFolders {
  /** The top of the working tree or, outside a repository, the current folder. */
  root: string;
  /** `.hardwon/` at the root: settings, lessons, scenarios and caches. */
  state_dir: string;
  /** The `.hardwon/` that holds the database. Linked worktrees use the main one's. */
  shared_dir: string;
}

const STATE_FOLDER = '.hardwon';
const SETTINGS_FILE = 'config.json';

/** Finds the project from any of its folders. It starts no git process: hooks can't afford one. */
export function locateProject(cwd: string): ProjectFolders {
  const start = realpathSync(cwd);
  const root = findRepository(start) ?? start;
  return {
    root,
    state_dir: join(root, STATE_FOLDER),
    shared_dir: join(findMainWorktree(root) ?? root, STATE_FOLDER),
  };
}

/** A worktree uses the main one's settings until they are committed. */
export function settingsFile({ state_dir, shared_dir }: ProjectFolders): string {
  const own = join(state_dir, SETTINGS_FILE);
  return existsSync(own) ? own : join(shared_dir, SETTINGS_FILE);
}

function findRepository(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findRepository(dirname(folder));
}

/** In a linked worktree `.git` is a file that points to a folder, whose `commondir` points home. */
function findMainWorktree(root: string): string | undefined {
  const link = join(root, '.git');
  if (!statSync(link, { throwIfNoEntry: false })?.isFile()) return undefined;

  const git_dir = resolve(root, readFileSync(link, 'utf8').replace('gitdir:', '').trim());
  const pointer = join(git_dir, 'commondir');
  if (!existsSync(pointer)) return undefined;

  const common = resolve(git_dir, readFileSync(pointer, 'utf8').trim());
  return basename(common) === '.git' ? dirname(common) : common;
}
