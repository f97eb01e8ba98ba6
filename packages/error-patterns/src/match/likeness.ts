import { basename, dirname, join, parse } from 'pathe';
import { distance } from 'fastest-levenshtein';

/** From 0 to 1, by edit distance. */
export function likeness(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}

/** One slip in four letters, or two in eight. */
const MISSPELLED = 0.75;
const SHORTEST_STEM = 4;

/** Whether `b` is what someone who typed `a` may have meant. Numbered siblings are not. */
export function isNearName(a: string, b: string): boolean {
  const [x = '', y = ''] = [a, b].map((name) => name.toLowerCase().replace(/[-_:.]/g, ''));
  if (x === y) return true;
  if (x.replace(/\d/g, '') === y.replace(/\d/g, '')) return false;
  const [short, long] = x.length < y.length ? [x, y] : [y, x];
  const abbreviates =
    short.length >= SHORTEST_STEM && long.startsWith(short) && short.length * 2 >= long.length;
  const transposes = distance(x, y) === 2 && [...x].sort().join() === [...y].sort().join();
  // Words that start differently, such as `header` and `reader`, are different words.
  const misspells = (x[0] === y[0] || long.endsWith(short)) && likeness(x, y) >= MISSPELLED;
  return abbreviates || transposes || misspells;
}

/** Names that say nothing without their folder. */
const GENERIC_STEM = /^(?:index|__init__|mod|main|lib|readme|package|types|utils|models|tests?)$/i;
/** Endings that stand in for one another. A `.ts` file is no answer to a missing `.md`. */
const KINDRED_TYPES = [
  /^\.(?:ya?ml|json[c5]?|toml|ini|cfg|conf|[cm]?[jt]sx?)$/,
  /^\.(?:py[xid]?|pxd)$/,
  /^\.(?:mdx?|rst|txt|adoc)$/,
  /^\.(?:c|cc|cpp|cxx|h|hpp)$/,
  /^\.(?:css|scss|sass|less)$/,
  /^\.(?:java|kt|kts|gradle)$/,
];

/** What someone who asked for the path `missing` was after, if `used` shows it. */
export function intendedPath(missing: string, used: string): string | undefined {
  if (missing === used) return undefined;
  const [a, b] = [parse(missing), parse(used)];
  const kindred =
    a.ext === b.ext ||
    !a.ext ||
    !b.ext ||
    KINDRED_TYPES.some((row) => row.test(a.ext) && row.test(b.ext));
  if (a.dir === b.dir)
    return kindred && isNearName(...distinctParts(a.name, b.name)) ? used : undefined;

  // A module that became a folder, or the reverse.
  const [as_folder, as_file] = [join(a.dir, a.name), join(b.dir, b.name)];
  if (a.ext && (used === as_folder || used.startsWith(`${as_folder}/`))) return `${as_folder}/`;
  if (a.ext && b.ext && as_file === a.dir && GENERIC_STEM.test(a.name)) return used;
  if (
    !a.ext &&
    b.dir !== '' &&
    dirname(b.dir) === (a.dir || '.') &&
    isNearName(a.base, basename(b.dir))
  )
    return `${b.dir}/`;

  if (a.name !== b.name || !kindred) return undefined;
  const moved = isSuffix(a.dir, b.dir) || isNearName(basename(a.dir), basename(b.dir));
  return moved || !GENERIC_STEM.test(a.name) ? used : undefined;
}

const isSuffix = (a: string, b: string) =>
  a === '' || b === '' || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);

/** Two names less the words that they share, which would make `test_add` look like `test_sub`. */
function distinctParts(a: string, b: string): [string, string] {
  const [x = [], y = []] = [a, b].map((name) => name.split(/[-_.]|(?=[A-Z])/));
  const [only_x, only_y] = [
    x.filter((word) => !y.includes(word)),
    y.filter((word) => !x.includes(word)),
  ];
  return [only_x.join(''), only_y.join('')];
}
