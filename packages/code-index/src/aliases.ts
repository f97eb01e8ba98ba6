import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import * as z from 'zod';

const CONFIG = /(^|\/)[tj]sconfig(\.[\w.-]+)?\.json$/;
/** SvelteKit declares this one in a generated file, which git ignores. */
const SVELTE_CONFIG = /(^|\/)svelte\.config\.[jt]s$/;
const SVELTE_PATHS = { $lib: ['src/lib'], '$lib/*': ['src/lib/*'] };

const configSchema = z.object({
  extends: z.union([z.string(), z.array(z.string())]).default([]),
  compilerOptions: z
    .object({
      baseUrl: z.string().optional(),
      paths: z.record(z.string(), z.array(z.string())).optional(),
    })
    .default({}),
});

/** Folders are paths from the root. */
interface Settings {
  base_url?: string;
  paths?: Record<string, string[]>;
  paths_folder?: string;
}

/** The `paths` and `baseUrl` of a tree's tsconfig and jsconfig files. */
export class Aliases {
  readonly #by_folder = new Map<string, Settings[]>();

  /** @param read gives the text of an indexed file, and nothing for any other path. */
  constructor(paths: readonly string[], read: (path: string) => string | undefined) {
    for (const path of paths) {
      const is_svelte = SVELTE_CONFIG.test(path);
      if (!is_svelte && !CONFIG.test(path)) continue;
      const folder = posix.dirname(path);
      const settings = is_svelte
        ? { paths: SVELTE_PATHS, paths_folder: folder }
        : readSettings(path, read, new Set());
      this.#by_folder.set(folder, [...(this.#by_folder.get(folder) ?? []), settings]);
    }
  }

  /** The paths from the root that an import may stand for, by the nearest settings first. */
  *expand(from: string, specifier: string): Generator<string> {
    for (let folder = from; folder !== '.';) {
      folder = posix.dirname(folder);
      for (const { base_url, paths = {}, paths_folder = '.' } of this.#by_folder.get(folder) ??
        []) {
        for (const target of targetsOf(paths, specifier))
          yield posix.join(base_url ?? paths_folder, target);
        if (base_url !== undefined) yield posix.join(base_url, specifier);
      }
    }
  }
}

/** A base that isn't in the tree, such as a package's, adds nothing. */
function readSettings(
  path: string,
  read: (path: string) => string | undefined,
  seen: Set<string>,
): Settings {
  const text = seen.has(path) ? undefined : (read(path) ?? read(`${path}.json`));
  const { data } = configSchema.safeParse(parse(text ?? ''));
  if (data === undefined) return {};
  seen.add(path);
  const folder = posix.dirname(path);
  const { baseUrl, paths } = data.compilerOptions;
  return {
    ...[data.extends]
      .flat()
      .reduce(
        (all, base) => ({ ...all, ...readSettings(posix.join(folder, base), read, seen) }),
        {},
      ),
    ...(baseUrl !== undefined && { base_url: posix.join(folder, baseUrl) }),
    ...(paths && { paths, paths_folder: folder }),
  };
}

/** As in TypeScript, an exact pattern wins, and then the one with the longest start. */
function targetsOf(paths: Record<string, string[]>, specifier: string): string[] {
  if (Object.hasOwn(paths, specifier)) return paths[specifier] ?? [];
  const patterns = Object.keys(paths).sort((a, b) => b.indexOf('*') - a.indexOf('*'));
  for (const pattern of patterns) {
    const [start = '', end] = pattern.split('*');
    if (end === undefined || !specifier.startsWith(start) || !specifier.endsWith(end)) continue;
    const middle = specifier.slice(start.length, specifier.length - end.length);
    return (paths[pattern] ?? []).map((target) => target.replace('*', () => middle));
  }
  return [];
}
