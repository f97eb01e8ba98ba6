import { Vocabulary } from '@hardwon/terms';
import { FileFragments } from '../fragments/file-fragments';
import type { Outline } from '../parse/outline';
import { outlineFile } from '../parse/outline-file';
import { PathFinder } from '../path-finder';
import { isMarkedGenerated } from '../roles';
import { excludeByContent, type SkipReason } from '../walk/exclusions';
import type { Sighting, Source, SourceTree } from '../walk/source-tree';
import type { IndexedFile, IndexState } from './cache-file';
import { packTerms } from './passage-terms';

export interface IndexStatistics {
  files: number;
  /** The files that were new or had changed. The others came from the cache. */
  parsed: number;
  skipped: Partial<Record<SkipReason, number>>;
}

interface Refreshed extends Omit<IndexState, 'terms'> {
  vocabulary: Vocabulary;
  statistics: IndexStatistics;
  has_changed: boolean;
}

export type Progress = (done: number, total: number) => void;

/** Brings an index up to date, reading only the files whose size or times have changed. */
export async function refresh(
  tree: SourceTree,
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

  async function examine({ path, stamp }: Sighting) {
    const earlier = known.get(path);
    if (stamp !== undefined && earlier?.stamp === stamp) {
      unchanged++;
      return earlier;
    }
    const source = tree.read(path);
    if (source === undefined) return { path, stamp, skipped: 'unreadable' as const };
    if (earlier && 'digest' in earlier && earlier.digest === source.digest)
      return { ...earlier, stamp };
    const skipped = excludeByContent(path, source.text);
    if (skipped !== undefined) return { path, stamp, skipped };
    statistics.parsed++;
    return { path, stamp, ...(await analyse(path, source, vocabulary)) };
  }

  const skip = (reason: SkipReason) =>
    (statistics.skipped[reason] = (statistics.skipped[reason] ?? 0) + 1);
  const sightings = tree.survey();
  for (const [place, sighting] of sightings.entries()) {
    onProgress?.(place + 1, sightings.length);
    if (sighting.skipped !== undefined) {
      skip(sighting.skipped);
      continue;
    }
    const entry = await examine(sighting);
    if ('digest' in entry) {
      statistics.files = files.push(entry);
    } else {
      refused.push(entry);
      skip(entry.skipped);
    }
  }

  const has_changed = unchanged !== known.size || unchanged !== files.length + refused.length;
  const kept =
    has_changed && cached !== undefined ? dropUnusedTerms(vocabulary, files) : vocabulary;
  const imports = has_changed || cached === undefined ? resolveImports(files) : cached.imports;
  return { vocabulary: kept, files, imports, refused, statistics, has_changed };
}

async function analyse(path: string, { text, digest }: Source, vocabulary: Vocabulary) {
  const outline = await outlineFile(path, text);
  return {
    digest,
    is_generated: isMarkedGenerated(text),
    outline: JSON.stringify(outline),
    text_terms: vocabulary.count(text),
    path_terms: vocabulary.count(path.replace(/\.\w+$/, '')),
    symbol_terms: vocabulary.count(outline.symbols.map(({ name }) => name).join(' ')),
    passage_terms: packTerms(new FileFragments(path, text, outline.symbols).passages, vocabulary),
  };
}

/** All of them again, since one new file can change what another's import means. */
function resolveImports(files: IndexedFile[]): number[][] {
  const places = new Map(files.map(({ path }, place) => [path, place]));
  const finder = new PathFinder([...places.keys()]);
  return files.map(({ path, outline }) => {
    const { imports } = JSON.parse(outline) as Outline;
    const targets = new Set(imports.flatMap((target) => finder.resolveImport(path, target)));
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
