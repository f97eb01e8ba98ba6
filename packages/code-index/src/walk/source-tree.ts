import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { excludeByPath, isTooLarge, type SkipReason } from './exclusions';
import { listFiles } from './list-files';

export interface Source {
  /** With `\n` for every line's end, and no byte-order mark. */
  text: string;
  /** Tells this content from the file's other versions. */
  digest: string;
}

/** `stamp` changes whenever the file does. It is missing when that can't be relied on yet. */
export type Sighting = { path: string; stamp?: string; skipped?: SkipReason };

/** File times advance in ticks, so a file written this recently could change again unseen. */
const CLOCK_TICK_MS = 20;

/** By byte-order mark. Some Windows editors save source as UTF-16. */
const ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** The files under one folder. Nothing is read through a symbolic link. */
export class SourceTree {
  readonly #root: string;
  readonly #real_folders = new Map<string, boolean>();

  constructor(root: string) {
    this.#root = realpathSync(root);
  }

  /** Looks at every file without reading any. */
  survey(): Sighting[] {
    return listFiles(this.#root).flatMap((path) => {
      const skipped = excludeByPath(path);
      try {
        return skipped === undefined ? this.#look(path) : { path, skipped };
      } catch {
        return { path, skipped: 'unreadable' };
      }
    });
  }

  /** Bytes that aren't UTF-8 become U+FFFD, which leaves identifiers and line numbers as they are. */
  read(path: string): Source | undefined {
    try {
      const bytes = readFileSync(join(this.#root, path));
      const text = new TextDecoder(ENCODINGS[bytes.toString('hex', 0, 2)])
        .decode(bytes)
        .replaceAll('\r\n', '\n');
      return { text, digest: `${bytes.length}:${crc32(bytes)}` };
    } catch {
      return undefined;
    }
  }

  #look(path: string): Sighting | [] {
    const absolute = join(this.#root, path);
    const stats = lstatSync(absolute, { throwIfNoEntry: false });
    // Git also lists files that were deleted, and submodules.
    if (stats === undefined || stats.isDirectory()) return [];
    if (!stats.isFile() || !this.#isReal(dirname(absolute))) return { path, skipped: 'link' };
    if (isTooLarge(path, stats.size)) return { path, skipped: 'too_large' };
    if (Math.abs(Date.now() - stats.ctimeMs) < CLOCK_TICK_MS) return { path };
    return { path, stamp: `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` };
  }

  #isReal(folder: string): boolean {
    const is_real = this.#real_folders.get(folder) ?? realpathSync.native(folder) === folder;
    this.#real_folders.set(folder, is_real);
    return is_real;
  }
}
