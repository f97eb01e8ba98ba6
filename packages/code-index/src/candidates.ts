import type { CodeFragment } from './fragments/file-fragments';
import type { IndexedTree } from './indexed-tree';
import type { FoundFile } from './search/code-search';

/** The best passages, up to both the count and the characters, and at least one of each file. */
export function leadingPassages(
  found: FoundFile[],
  count: number,
  characters: number,
): CodeFragment[] {
  const paths = new Set<string>();
  let size = 0;
  return found
    .flatMap(({ passages }) => passages)
    .sort((a, b) => b.score - a.score)
    .filter(({ path, content }, place) => {
      const is_leading = place < count || size < characters || !paths.has(path);
      size += content.length;
      paths.add(path);
      return is_leading;
    });
}

/** Passages of the files that the search passed over, source first: a model may still see a match. */
export function unmatchedPassages(
  tree: IndexedTree,
  found: FoundFile[],
  count: number,
): CodeFragment[] {
  const rest = new Set([
    ...tree.files.filter((file) => tree.roleOf(file) === 'source'),
    ...tree.files,
  ]);
  for (const { file } of found) rest.delete(file);

  const passages: CodeFragment[] = [];
  for (const file of rest) {
    if (passages.length >= count) break;
    passages.push(...tree.fragmentsOf(file).passages.slice(0, count));
  }
  return passages;
}
