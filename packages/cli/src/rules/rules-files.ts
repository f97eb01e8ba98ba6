/** The files that may hold rules, and their compiled copies. Every hook loads this, so it is light. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Rule } from '@hardwon/error-patterns';
import type { ProjectFolders } from '../project/locate';
import { userCacheDir, userConfigDir } from '../project/user-folders';
import { VERSION } from '../version';
import { attempt } from './attempt';

const NAMES = ['lessons.yaml', 'lessons.yml'];

export interface RulesFile {
  path: string;
  personal: boolean;
  cache: string;
  /** Changes whenever the file or hardwon does. Undefined if there is no such file. */
  stamp: string | undefined;
  /** From the file as it was when it was last sound, which may be an earlier stamp. */
  compiled: Compiled | undefined;
}

export interface Compiled {
  stamp: string;
  /** Of the file's content, sound or not, so that a hook need not hash it. */
  digest: string;
  rules: Rule[];
}

/** The project's lessons file under each of its names. A worktree with none uses the main one's. */
export function projectPaths({ state_dir, shared_dir }: ProjectFolders): string[] {
  const inside = (folder: string) => NAMES.map((name) => join(folder, name));
  const borrows = shared_dir !== state_dir && !inside(state_dir).some(existsSync);
  return inside(borrows && inside(shared_dir).some(existsSync) ? shared_dir : state_dir);
}

export const personalPaths = () => NAMES.map((name) => join(userConfigDir(), name));

export function findRulesFiles(project: ProjectFolders): RulesFile[] {
  const describe = (folder: string, personal: boolean) => (path: string, at: number) => {
    const cache = join(folder, `${NAMES[at]}.json`);
    const stamp = stampOf(path);
    return {
      path,
      personal,
      cache,
      stamp,
      compiled: stamp ? readCache<Compiled>(cache) : undefined,
    };
  };
  return [
    ...projectPaths(project).map(describe(project.cache_dir, false)),
    ...personalPaths().map(describe(userCacheDir(), true)),
  ];
}

export const isCompiled = ({ stamp, compiled }: RulesFile) => stamp === compiled?.stamp;

export const rulesIn = (files: RulesFile[]) => files.flatMap((file) => file.compiled?.rules ?? []);

function stampOf(path: string): string | undefined {
  const found = existsSync(path) ? statSync(path) : undefined;
  return found && [VERSION, found.ino, found.size, found.mtimeMs, found.ctimeMs].join(' ');
}

/** Undefined if it is missing or damaged. */
export const readCache = <Content>(cache: string) =>
  attempt(() => JSON.parse(readFileSync(cache, 'utf8')) as Content);
