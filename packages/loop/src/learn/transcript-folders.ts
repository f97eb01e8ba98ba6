import type { Folders } from '../folders';

const HOME = /^(?:\/(?:Users|home)\/[^/]+|\/root(?=\/|$)|[A-Z]:\\Users\\[^\\]+)/;
/** A worktree kept inside its repository, which git forgets once it is removed. */
const INNER_WORKTREE = /^.*[\\/]\.?worktrees[\\/][^\\/]+/;

/**
 * The project and home folders as a transcript's own machine had them.
 *
 * @param start the folder that the agent started in.
 * @param roots this project's roots here. A session may have started in a subfolder of one.
 */
export function transcriptFolders(start: string | null, roots: string[], here: Folders): Folders {
  if (start === null) return here;
  const [known] = roots.filter((root) => holds(root, start)).sort((a, b) => b.length - a.length);
  if (known === undefined) return { root: start, home: HOME.exec(start)?.[0] ?? here.home };
  const worktree = INNER_WORKTREE.exec(start.slice(known.length))?.[0] ?? '';
  return { root: known + worktree, home: here.home };
}

function holds(root: string, folder: string): boolean {
  return folder.startsWith(root) && /^[\\/]?$/.test(folder.charAt(root.length));
}
