import type { PathFinder } from '../path-finder';

/** `src/db/pool.ts`, `C:\app\pool.py`, `app.db.pool` or `app::db::pool`. */
const PATH_LIKE = /[\w@./\\:-]+/g;
const LONGEST_PATH = 300;
/** What follows a path in a stack frame or a link: `:12`, `", line 12`, `(12,3)` or `#L12`. */
const LINE_AFTER = /^(?:"?,? line |[:(]|#L)(\d{1,7})/;

/** A dotted name is as often an import in an example as the place of a fault. */
const MODULE_CERTAINTY = 0.3;

/** A file that the task names. */
export interface Mention {
  /** 1 when the name fits this file alone; less when it fits several. */
  certainty: number;
  lines: number[];
}

/** The files that a task names by path, by stack frame or by dotted module name. */
export function findMentions(task: string, finder: PathFinder): Map<string, Mention> {
  const mentions = new Map<string, Mention>();
  for (const { 0: found, index } of task.matchAll(PATH_LIKE)) {
    if (found.length > LONGEST_PATH) continue;
    const name = found.replace(/(:\d+)*[.:-]*$/, '');
    const line = LINE_AFTER.exec(task.slice(index + name.length, index + name.length + 20))?.[1];
    const files = namedFiles(name, finder);
    const paths = files.length > 0 ? files : namedModules(name, finder);
    for (const path of paths) {
      const mention = mentions.get(path) ?? { certainty: 0, lines: [] };
      mention.certainty = Math.max(
        mention.certainty,
        (files.length > 0 ? 1 : MODULE_CERTAINTY) / paths.length,
      );
      if (line !== undefined) mention.lines.push(Number(line));
      mentions.set(path, mention);
    }
  }
  return mentions;
}

function namedFiles(name: string, finder: PathFinder): string[] {
  const [, stem, extension] = /^(.+?)((?:\.d)?\.\w+)$/.exec(name) ?? [];
  if (stem === undefined || extension === undefined) return [];
  const segments = stem.split(/[/\\]/).filter((part) => /[^.]/.test(part));
  const { paths, shared } = finder.byEnding(segments);
  // `/usr/lib/python3/json/decoder.py` is not this tree's `codecs/decoder.py`.
  const is_elsewhere = (path: string) => shared === 1 && segments.length > 1 && path.includes('/');
  return paths.filter(
    (path) => path.endsWith(`${segments.at(-1)}${extension}`) && !is_elsewhere(path),
  );
}

/** In `app.db.pool.Pool.close`, the module is the longest start that two or more segments confirm. */
function namedModules(name: string, finder: PathFinder): string[] {
  const segments = name.split(/[./\\:]+/).filter(Boolean);
  for (let length = segments.length; length >= 2; length--) {
    const { paths, shared } = finder.byEnding(segments.slice(0, length));
    if (shared >= 2) return paths;
  }
  return [];
}
