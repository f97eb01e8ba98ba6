import { Vocabulary } from '@hardwon/terms';
import { Aliases } from '../aliases';
import { FileFragments } from '../fragments/file-fragments';
import type { Outline } from '../parse/outline';
import { outlineFile } from '../parse/outline-file';
import { PathFinder } from '../path-finder';
import { isMarkedGenerated } from '../roles';
import { excludeByContent, type SkipReason } from '../walk/exclusions';
import type { ListedFile, Source, SourceTree } from '../walk/source-tree';
import type { IndexedFile, IndexState } from './cache-file';
import { packTerms } from './passage-terms';
import { applyRedactedLines, findRedactedLines } from './redact-lines';

export interface IndexStatistics {
  files: number;
  /** The files that were new or had changed. The others came from the cache. */
  parsed: number;
  skipped: Partial<Record<SkipReason, number>>;
}

interface Refreshed extends Omit<IndexState, 'terms'> {
  vocabulary: Vocabulary;
  statistics: IndexStatistics;
  left_out: Map<string, SkipReason>;
  has_changed: boolean;
}

export type Progress = (done: number, total: number) => void;

/** Brings an index up to date, reading only the files whose size or times have changed. */
export async function refresh(
  tree: SourceTree,
  listing: Promise<ListedFile[]>,
  cached: IndexState | undefined,
  onProgress?: Progress,
): Promise<Refreshed> {
  const vocabulary = new Vocabulary(cached?.terms);
  const known = new Map(
    [...(cached?.files ?? []), ...(cached?.refused ?? [])].map((entry) => [entry.path, entry]),
  );
  const statistics: IndexStatistics = { files: 0, parsed: 0, skipped: {} };
  const files: IndexState['files'] = [];
  const refused: IndexState['refused'] = [];
  let unchanged = 0;

  async function examine({ path, stamp }: ListedFile) {
    const earlier = known.get(path);
    if (stamp !== undefined && earlier?.stamp === stamp) {
      unchanged++;
      return earlier;
    }
    const source = tree.read(path);
    if ('skipped' in source) return { path, stamp, skipped: source.skipped };
    if (earlier && 'digest' in earlier && earlier.digest === source.digest)
      return { ...earlier, stamp };
    const skipped = excludeByContent(path, source.text);
    if (skipped !== undefined) return { path, stamp, skipped };
    statistics.parsed++;
    return { path, stamp, ...(await analyse(path, source, vocabulary)) };
  }

  const left_out = new Map<string, SkipReason>();
  const listed = await listing;
  for (const [place, file] of listed.entries()) {
    onProgress?.(place + 1, listed.length);
    if (file.skipped !== undefined) {
      left_out.set(file.path, file.skipped);
      continue;
    }
    const entry = await examine(file);
    if ('digest' in entry) {
      statistics.files = files.push(entry);
    } else {
      refused.push(entry);
      left_out.set(entry.path, entry.skipped);
    }
  }
  for (const reason of left_out.values())
    statistics.skipped[reason] = (statistics.skipped[reason] ?? 0) + 1;

  const has_changed = unchanged !== known.size || unchanged !== files.length + refused.length;
  const kept =
    has_changed && cached !== undefined ? dropUnusedTerms(vocabulary, files) : vocabulary;
  const imports =
    has_changed || cached === undefined ? resolveImports(files, tree) : cached.imports;
  return { vocabulary: kept, files, imports, refused, statistics, left_out, has_changed };
}

async function analyse(path: string, source: Source, vocabulary: Vocabulary) {
  const redacted_lines = await findRedactedLines(source.text);
  const text = applyRedactedLines(source.text, redacted_lines);
  const outline = await outlineFile(path, text);
  return {
    digest: source.digest,
    redacted_lines,
    is_generated: isMarkedGenerated(text),
    outline: JSON.stringify(outline),
    text_terms: vocabulary.count(text),
    path_terms: vocabulary.count(path.replace(/\.\w+$/, '')),
    symbol_terms: vocabulary.count(outline.symbols.map(({ name }) => name).join(' ')),
    passage_terms: packTerms(new FileFragments(path, text, outline.symbols).passages, vocabulary),
  };
}

/** All of them again, since one new file can change what another's import means. */
function resolveImports(files: IndexedFile[], tree: SourceTree): number[][] {
  const places = new Map(files.map(({ path }, place) => [path, place]));
  const finder = new PathFinder([...places.keys()]);
  const aliases = new Aliases([...places.keys()], (path) => {
    const source = places.has(path) ? tree.read(path) : undefined;
    return source && 'text' in source ? source.text : undefined;
  });
  return files.map(({ path, outline }) => {
    const { imports } = JSON.parse(outline) as Outline;
    const targets = new Set(
      imports.flatMap((target) => finder.resolveImport(path, target, aliases)),
    );
    return [...targets].flatMap((target) => places.get(target) ?? []);
  });
}

/** Renumbers the terms in place, so that a word that left the tree, such as a secret, leaves the cache too. */
function dropUnusedTerms({ terms }: Vocabulary, files: IndexedFile[]): Vocabulary {
  const kept: string[] = [];
  const new_ids = new Int32Array(terms.length).fill(-1);
  for (const counts of files.flatMap((file) => [
    file.text_terms,
    file.path_terms,
    file.symbol_terms,
    file.passage_terms.counts,
  ])) {
    for (let pair = 0; pair < counts.length; pair += 2) {
      const id = counts[pair] ?? 0;
      if (new_ids[id] === -1) new_ids[id] = kept.push(terms[id] ?? '') - 1;
      counts[pair] = new_ids[id] ?? 0;
    }
  }
  return new Vocabulary(kept);
}
