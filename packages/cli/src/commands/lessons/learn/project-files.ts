import { readdirSync, readFileSync, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { AGENTS } from '@hardwon/agents';
import { listRemotes, normalizeRemote } from '../../../project/identity';
import { pastRoots } from '../../../project/past-roots';
import type { Project } from '../../../project/project';

const INSTRUCTION_FILES = AGENTS.flatMap(({ instructions }) => instructions);

/** What agents are told at the start of every session. One is often a link to another. */
export function readInstructions({ root }: Project): { file: string; text: string }[] {
  const seen = new Set<string>();
  return INSTRUCTION_FILES.flatMap((file) => {
    const path = join(root, file);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile() || seen.has(realpathSync(path)))
      return [];
    seen.add(realpathSync(path));
    return [{ file, text: new TextDecoder().decode(readFileSync(path)) }];
  });
}

/** What tells this project's sessions from those of others. */
export function projectMarks(project: Project) {
  const remotes = listRemotes(project.root);
  return {
    roots: worktreeRoots(project),
    former_roots: pastRoots(project),
    hasRemote: (url: string) => remotes.includes(normalizeRemote(url)),
  };
}

/** The main worktree, and each that git has linked to it. */
export function worktreeRoots({ root, shared_dir }: Project): string[] {
  const main = dirname(shared_dir);
  const registry = join(main, '.git', 'worktrees');
  const linked = (existsSync(registry) ? readdirSync(registry) : [])
    .map((name) => join(registry, name, 'gitdir'))
    .filter((pointer) => existsSync(pointer))
    .map((pointer) => dirname(resolve(dirname(pointer), readFileSync(pointer, 'utf8').trim())));
  return [...new Set([root, main, ...linked])];
}
