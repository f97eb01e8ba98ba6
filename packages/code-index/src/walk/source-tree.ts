import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { decode } from './decode';
import { excludeByPath, isTooLarge, type SkipReason } from './exclusions';
import { isLinkedWorktree, listFiles } from './list-files';

/** `digest` tells this content from the file's other versions. */
export type Source = { text: string; digest: string };

/** `stamp` changes whenever the file does. It is missing when that can't be relied on yet. */
export type ListedFile = { path: string; stamp?: string; skipped?: SkipReason };

/** File times advance in ticks, so a file written this recently could change again unseen. */
const CLOCK_TICK_MS = 20;

/** The files under one folder. Nothing is read through a symbolic link. */
export class SourceTree {
  readonly #root: string;
  readonly #real_folders = new Map<string, boolean>();

  constructor(root: string) {
    this.#root = realpathSync(root);
  }

  /** Looks at every file without reading any. */
  async list(folder = ''): Promise<ListedFile[]> {
    const files: ListedFile[] = [];
    for (const name of await listFiles(join(this.#root, folder))) {
      const path = folder + name;
      const file = this.#look(path);
      if (file === 'repository') for (const inner of await this.list(`${path}/`)) files.push(inner);
      else if (file !== undefined) files.push(file);
    }
    return files;
  }

  read(path: string): Source | { skipped: SkipReason } {
    try {
      const bytes = readFileSync(join(this.#root, path));
      return { ...decode(path, bytes), digest: `${bytes.length}:${crc32(bytes)}` };
    } catch {
      return { skipped: 'unreadable' };
    }
  }

  /** Whether a path from the root is a file or a folder, listed or not. */
  kindOf(path: string): 'file' | 'folder' | undefined {
    if (path.split(/[/\\]/).includes('..')) return undefined;
    try {
      return lstatSync(join(this.#root, path)).isDirectory() ? 'folder' : 'file';
    } catch {
      return undefined;
    }
  }

  #look(path: string): ListedFile | 'repository' | undefined {
    const skipped = excludeByPath(path);
    try {
      return skipped === undefined ? this.#stat(path) : { path, skipped };
    } catch {
      return { path, skipped: 'unreadable' };
    }
  }

  #stat(path: string): ListedFile | 'repository' | undefined {
    const absolute = `${this.#root}/${path}`;
    const stats = lstatSync(absolute, { throwIfNoEntry: false });
    // Git also lists files that were deleted.
    if (stats === undefined) return undefined;
    if (!this.#isReal(dirname(absolute))) return { path, skipped: 'link' };
    if (stats.isDirectory()) {
      // A submodule or a nested repository is listed as one folder.
      if (this.kindOf(`${path}/.git`) === undefined) return undefined;
      return isLinkedWorktree(absolute) ? { path, skipped: 'worktree' } : 'repository';
    }
    if (!stats.isFile()) return { path, skipped: 'link' };
    if (isTooLarge(path, stats.size)) return { path, skipped: 'too_large' };
    if (Math.abs(Date.now() - stats.ctimeMs) < CLOCK_TICK_MS) return { path };
    return { path, stamp: `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` };
  }

  /** Whether no folder on the way to this one is a link. */
  #isReal(folder: string): boolean {
    const is_real = this.#real_folders.get(folder) ?? realpathSync.native(folder) === join(folder);
    this.#real_folders.set(folder, is_real);
    return is_real;
  }
}
