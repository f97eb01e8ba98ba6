import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** Where a project's files are. */
export interface ProjectFolders {
  /** The top of the working tree. Outside git, the nearest folder with a `.hardwon/`, or this one. */
  root: string;
  /** `.hardwon/` at the root, for what a team commits: settings, lessons and scenarios. */
  state_dir: string;
  /** The main worktree's `.hardwon/`. The others use its files until those are committed. */
  shared_dir: string;
  /**
   * For the store, logs and the launcher: `hardwon/` in git's common folder, where no checkout,
   * stash or clean reaches. Outside git it is `state_dir`.
   */
  local_dir: string;
  /** This worktree's own, and safe to delete. */
  cache_dir: string;
}

export const STATE_FOLDER = '.hardwon';
const LOCAL_FOLDER = 'hardwon';
const SETTINGS_FILE = 'config.json';

/** Finds the project from any of its folders. It starts no git process: hooks can't afford one. */
export function locateProject(cwd: string): ProjectFolders {
  const start = realpathSync.native(cwd);
  const root = nearestWith('.git', start) ?? nearestWith(STATE_FOLDER, start) ?? start;
  const state_dir = join(root, STATE_FOLDER);
  const git_dir = findGitFolder(root);
  if (git_dir === undefined) {
    const cache_dir = join(state_dir, 'cache');
    return { root, state_dir, shared_dir: state_dir, local_dir: state_dir, cache_dir };
  }

  const pointer = join(git_dir, 'commondir');
  const common = existsSync(pointer) ? follow(git_dir, pointer) : git_dir;
  const main = common === git_dir ? root : basename(common) === '.git' ? dirname(common) : common;
  return {
    root,
    state_dir,
    shared_dir: join(main, STATE_FOLDER),
    local_dir: join(common, LOCAL_FOLDER),
    cache_dir: join(git_dir, LOCAL_FOLDER, 'cache'),
  };
}

export const usesGit = ({ local_dir, state_dir }: ProjectFolders) => local_dir !== state_dir;

export function settingsFile({ state_dir, shared_dir }: ProjectFolders): string {
  const [own, shared] = [join(state_dir, SETTINGS_FILE), join(shared_dir, SETTINGS_FILE)];
  return existsSync(own) || !existsSync(shared) ? own : shared;
}

function nearestWith(name: string, folder: string): string | undefined {
  if (existsSync(join(folder, name))) return folder;
  return dirname(folder) === folder ? undefined : nearestWith(name, dirname(folder));
}

/** In a linked worktree or a submodule, `.git` is a file that points to the folder. */
export function findGitFolder(root: string): string | undefined {
  const path = join(root, '.git');
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) return found && path;
  const git_dir = follow(root, path);
  return existsSync(join(git_dir, 'HEAD')) ? git_dir : undefined;
}

function follow(folder: string, pointer: string): string {
  return resolve(folder, readFileSync(pointer, 'utf8').replace('gitdir:', '').trim());
}
