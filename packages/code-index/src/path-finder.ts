import { posix } from 'node:path';
import type { Aliases } from './aliases';

/** Files that stand for their folder. */
const ENTRY = /\/(__init__|index|mod)$/;
/** Go and C# import a whole folder. That reaches this many of its files at most. */
const IMPORTS_FOLDERS = /\.(go|cs)$/;
const MOST_FOLDER_FILES = 20;
const SCRIPT = /(\.d)?\.([cm]?[jt]sx?|vue|svelte)$/;

/** Finds files from the partial paths that imports and tasks give. */
export class PathFinder {
  /** Each file by the last segment of its path without the extension, and each folder by its name. */
  readonly #modules: Table = new Map();
  readonly #folders: Table = new Map();

  constructor(paths: readonly string[]) {
    for (const path of paths) {
      const module = path.replace(/(?<=[^/])(\.d)?\.\w+$/, '');
      file(this.#modules, module, path);
      if (ENTRY.test(module)) file(this.#modules, module.replace(ENTRY, ''), path);
      if (IMPORTS_FOLDERS.test(path)) file(this.#folders, posix.dirname(path), path);
    }
  }

  /** The files whose paths, without their extensions, share the longest ending with `segments`. */
  byEnding(segments: readonly string[]): { paths: string[]; shared: number } {
    return longestEnding(this.#modules, segments);
  }

  /** The files of this tree that an import in `from` reaches. */
  resolveImport(from: string, specifier: string, aliases?: Aliases): string[] {
    if (!SCRIPT.test(from)) return this.#resolve(from, specifier);
    // `./store.svelte` may also mean `store.svelte.ts`.
    const resolve = (importer: string, path: string) => [
      ...new Set([path.replace(SCRIPT, ''), path].flatMap((each) => this.#resolve(importer, each))),
    ];
    if (specifier.startsWith('.')) return resolve(from, specifier);
    for (const path of aliases?.expand(from, specifier) ?? []) {
      const found = resolve('', `./${path}`);
      if (found.length > 0) return found;
    }
    // A bare name is a package from elsewhere. `@/x` and `~/x` are the usual aliases of the source folder.
    return specifier.includes('/') ? resolve(from, specifier.replace(/^[@~]\//, '')) : [];
  }

  #resolve(from: string, specifier: string): string[] {
    const is_relative = specifier.startsWith('.');
    const target = posix
      .join(is_relative ? posix.dirname(from) : '', specifier)
      .split('/')
      .filter(Boolean);
    const extension = posix.extname(from);
    // Go, C# and PHP put a module or vendor name in front, which the tree's folders may lack.
    const has_prefix = /^\.(go|cs|php)$/.test(extension);
    const imports_folders = IMPORTS_FOLDERS.test(from);

    const { paths, shared } = longestEnding(
      imports_folders ? this.#folders : this.#modules,
      target,
    );
    if (shared < target.length && !has_prefix) return [];
    const others = paths.filter((path) => path !== from);
    if (is_relative) return others.filter((path) => path.startsWith(target.join('/')));
    if (imports_folders)
      return others.filter((path) => path.endsWith(extension)).slice(0, MOST_FOLDER_FILES);
    // In Python, `import json` is the standard library unless the module is at the top of the tree.
    const is_top = (path: string) => path.replace(/^(src|lib)\//, '').startsWith(`${target[0]}`);
    return target.length === 1 && extension === '.py' ? others.filter(is_top) : others;
  }
}

type Table = Map<string, { segments: string[]; path: string }[]>;

function file(table: Table, name: string, path: string): void {
  const segments = name.split('/');
  const entries = table.get(segments.at(-1) ?? '') ?? [];
  entries.push({ segments, path });
  table.set(segments.at(-1) ?? '', entries);
}

function longestEnding(
  table: Table,
  target: readonly string[],
): { paths: string[]; shared: number } {
  let best = { paths: [] as string[], shared: 0 };
  for (const { segments, path } of table.get(target.at(-1) ?? '') ?? []) {
    let shared = 1;
    while (shared < target.length && segments.at(-1 - shared) === target.at(-1 - shared)) shared++;
    if (shared > best.shared) best = { paths: [], shared };
    if (shared === best.shared) best.paths.push(path);
  }
  return best;
}
