import { SKIP_REASONS, type SkipReason } from './walk/exclusions';
import type { SourceTree } from './walk/source-tree';

/** A word with a dot or a slash in it, which may be a file's name. */
const FILE_LIKE = /[\p{L}\p{N}_@./-]{1,300}/gu;
const MOST_NAMED = 10;

/** The files that are not in the index, and why. */
export class LeftOut {
  readonly #source: SourceTree;
  readonly #reasons: ReadonlyMap<string, SkipReason>;

  constructor(source: SourceTree, reasons: ReadonlyMap<string, SkipReason>) {
    this.#source = source;
    this.#reasons = reasons;
  }

  /** Why the index has nothing at or under a path, or nothing if there is no such path. */
  explain(path: string): string | undefined {
    const reasons = [...this.#reasons].flatMap(([other, reason]) =>
      `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`) ? reason : [],
    );
    if (reasons.length > 0)
      return [...new Set(reasons)].map((reason) => SKIP_REASONS[reason]).join(', or ');
    const kind = this.#source.kindOf(path);
    return kind && (kind === 'file' ? 'git ignores it' : 'git ignores it, or it is empty');
  }

  /** One for each such file that the task names, and one for all that aren't UTF-8. */
  warnings(task: string, indexed: readonly { path: string }[]): string[] {
    const names = [...new Set(task.match(FILE_LIKE))]
      .map((word) => word.replace(/^\.\/|\.+$/g, ''))
      .filter((name) => /[./]/.test(name));
    const paths = [...this.#reasons.keys()];
    const named = names.flatMap((name) => {
      const isNamed = (path: string) => path === name || path.endsWith(`/${name}`);
      const path = this.#source.kindOf(name) === 'file' ? name : paths.find(isNamed);
      return path === undefined || indexed.some((file) => isNamed(file.path)) ? [] : path;
    });
    const warnings = [...new Set(named)]
      .slice(0, MOST_NAMED)
      .map((path) => `${path} was left out: ${this.explain(path)}.`);

    const garbled = paths.filter(
      (path) => this.#reasons.get(path) === 'not_utf8' && !named.includes(path),
    );
    if (garbled.length === 0) return warnings;
    const more = garbled.length > MOST_NAMED ? ` and ${garbled.length - MOST_NAMED} more` : '';
    const list = garbled.slice(0, MOST_NAMED).join(', ') + more;
    return [...warnings, `Left out, since the text is not UTF-8: ${list}.`];
  }
}
