import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fieldValues } from './first-field';

/** What tells this project from others. */
export interface ProjectMarks {
  /** Where it is, first, and each of its worktrees. */
  roots: string[];
  /** Where it is known to have been. */
  former_roots?: string[];
  hasRemote?: (url: string) => boolean;
}

/** How a session began, as its log tells. */
interface Beginning {
  cwd: string;
  remote?: string | undefined;
  /** The log, if it is a JSON file that names the files which the session opened. */
  log?: string;
}

/** Projects made from one template share a few paths, so a folder of another name needs more. */
const TELLING_FILES = 5;
/** The share of a session's files that must be here. Some have been deleted or renamed since. */
const SHARE_PRESENT = 0.7;

/** Decides whether a session was in this project, though its folder may be gone. */
export class Ownership {
  /** It grows as logs show where else the project has been. */
  readonly roots: string[];
  readonly #hasRemote: ProjectMarks['hasRemote'];

  constructor({ roots, former_roots = [], hasRemote }: ProjectMarks) {
    // A folder that exists again is some other project's now.
    this.roots = [...roots, ...former_roots.filter((root) => !existsSync(root))];
    this.#hasRemote = hasRemote;
  }

  async owns({ cwd, remote, log }: Beginning): Promise<boolean> {
    const gone = !existsSync(cwd);
    const same = remote === undefined ? undefined : this.#hasRemote?.(remote);
    // While the folder is here, its place decides: the remote may have been renamed since.
    if (this.roots.some((root) => belongsTo(root, cwd))) return !gone || same !== false;

    const ours = same ?? (gone && log !== undefined && (await this.#hasFilesOf(log, cwd)));
    if (ours && gone) this.roots.push(cwd);
    return ours;
  }

  /** With no remote to go by, a folder that is gone was this project if its files are here. */
  async #hasFilesOf(log: string, cwd: string): Promise<boolean> {
    const [root] = this.roots;
    if (root === undefined) return false;
    const files = new Set<string>();
    for await (const path of fieldValues(log, ['file_path', 'filePath']))
      if (typeof path === 'string' && path.startsWith(cwd + sep)) files.add(relative(cwd, path));

    const present = [...files].filter((file) => existsSync(join(root, file)));
    if (present.length < files.size * SHARE_PRESENT) return false;
    const telling = present.filter((file) => file.includes(sep));
    return basename(cwd) === basename(root) || telling.length >= TELLING_FILES;
  }
}

/** Whether `folder` is in `root`, and not in another repository that is kept inside it. */
function belongsTo(root: string, folder: string): boolean {
  const path = relative(root, folder);
  if (path.split(sep)[0] === '..' || isAbsolute(path)) return false;
  for (let inner = path; inner !== '' && inner !== '.'; inner = dirname(inner))
    if (existsSync(join(root, inner, '.git', 'HEAD'))) return false;
  return true;
}
