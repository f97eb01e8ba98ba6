import { ValidationError } from '@hardwon/core-types';
import type { IndexedFile } from './cache/cache-file';
import { addressOf, parseAddress } from './fragments/address';
import type { CodeFragment } from './fragments/file-fragments';
import type { IndexedTree } from './indexed-tree';
import type { LeftOut } from './left-out';

/** The most files that are offered at each distance. Even their outlines would fill a large budget. */
const MOST_FILES = 60;

/**
 * What the navigator needs around a focus: its files and their passages, then, as whole files,
 * what they import and are imported by, what those import, and their siblings.
 */
export function gatherFocus(
  tree: IndexedTree,
  focus: readonly string[],
  matching: readonly IndexedFile[],
  left_out: LeftOut,
): { addresses: string[]; fragments: CodeFragment[] } {
  const targets = focus.map((given) => resolveFocus(tree, given, left_out));
  if (targets.length === 0) return { addresses: [], fragments: [] };

  const importsOf = (file: IndexedFile) => tree.importsOf(file).map(({ path }) => path);
  // Where there are too many, those that match the task come first, and then the source.
  const source = tree.files.filter((file) => tree.roleOf(file) === 'source');
  const left = new Set([...matching, ...source, ...tree.files]);
  const take = (isWanted: (file: IndexedFile) => boolean) => {
    const files = [...left].filter(isWanted).slice(0, MOST_FILES);
    for (const file of files) left.delete(file);
    return files;
  };
  const importedBy = (files: IndexedFile[]) => {
    const paths = new Set(files.flatMap(importsOf));
    return take(({ path }) => paths.has(path));
  };

  const centre = targets.flatMap((target) => take(({ path }) => isWithin(path, target.path)));
  const paths = new Set(centre.map(({ path }) => path));
  const folders = new Set([...paths].map(folderOf));
  const imported = importedBy(centre);
  const around = [
    ...imported,
    ...take((file) => importsOf(file).some((path) => paths.has(path))),
    ...importedBy(imported),
    ...take(({ path }) => folders.has(folderOf(path))),
  ];

  const fragments = [...centre, ...around].flatMap((file, place) => {
    const parts = tree.fragmentsOf(file);
    if (parts.passages.length === 0) return [];
    return [parts.whole(importsOf(file)), ...(place < centre.length ? parts.passages : [])];
  });
  return { addresses: targets.map(({ address }) => address), fragments };
}

function resolveFocus(
  tree: IndexedTree,
  given: string,
  left_out: LeftOut,
): { path: string; address: string } {
  const is_plain_path = tree.files.some(({ path }) => path === given);
  const { path, symbol } = is_plain_path ? { path: given, symbol: undefined } : parseAddress(given);
  const file = tree.files.find((candidate) => isWithin(candidate.path, path));
  if (file === undefined) {
    const reason = left_out.explain(path);
    const problem = reason ? `was left out: ${reason}` : 'is no file or folder in the index';
    throw new ValidationError('focus', `"${given}" ${problem}`);
  }
  if (symbol === undefined) return { path, address: addressOf(path) };
  const address = file.path === path ? tree.fragmentsOf(file).findSymbol(symbol) : undefined;
  if (address !== undefined) return { path, address };
  throw new ValidationError('focus', `"${given}" names no symbol in ${path}`);
}

function isWithin(path: string, target: string): boolean {
  return target === '' || path === target || path.startsWith(`${target}/`);
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
