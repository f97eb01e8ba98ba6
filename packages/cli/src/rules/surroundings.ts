import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import type { Surroundings } from '@hardwon/error-patterns';
import { findGitFolder, locateProject, type ProjectFolders } from '../project/locate';
import { attempt } from './attempt';
import { readProgress } from './progress-log';

/** A larger file is no source, and is taken as empty. */
const LARGEST_FILE_BYTES = 8 * 1024 * 1024;

/** What rules may ask of this machine. A question that the disk can't answer gets no answer. */
export function surroundingsOf(project: ProjectFolders): Surroundings {
  return {
    root: project.root,
    home: homedir(),
    namesOf: (path) => attempt(() => namesOf(path, project)) ?? [],
    readFile: (path) =>
      attempt(() => {
        const found = statSync(path);
        return found.isFile() && found.size <= LARGEST_FILE_BYTES ? readFileSync(path, 'utf8') : '';
      }),
    branchAt: (folder) => attempt(() => branchAt(folder)),
    progress: (plan_id) => attempt(() => readProgress(project, plan_id)),
  };
}

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** Where the path really leads and, in another worktree of the project, its twin in this one. */
function namesOf(path: string, project: ProjectFolders): string[] {
  if (path.startsWith('$')) return [];
  const existing = nearestExisting(path);
  const real = join(realpathSync.native(existing), relative(existing, path));
  const { root, local_dir } = locateProject(nearestExisting(dirname(real)));
  const twin = local_dir === project.local_dir ? [join(project.root, relative(root, real))] : [];
  return [real, ...twin].map((name) => name.replaceAll(sep, '/'));
}

function branchAt(folder: string): string | undefined {
  const { root } = locateProject(nearestExisting(folder));
  const git_dir = findGitFolder(root);
  if (git_dir === undefined) return undefined;
  // During a rebase HEAD is detached, and the branch is noted elsewhere.
  const [branch] = ['HEAD', 'rebase-merge/head-name', 'rebase-apply/head-name']
    .map((name) => join(git_dir, name))
    .filter(existsSync)
    .flatMap((path) => /refs\/heads\/(\S+)/.exec(readFileSync(path, 'utf8'))?.[1] ?? []);
  // A repository that keeps its refs in a table has only this in HEAD.
  if (branch !== '.invalid') return branch;
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  return execFileSync('git', ['branch', '--show-current'], { cwd: root, encoding: 'utf8' }).trim();
}
