import { Bm25 } from '@hardwon/terms';
import type { IndexedFile } from '../cache/cache-file';
import type { PassageTerms } from '../cache/passage-terms';
import type { CodeFragment } from '../fragments/file-fragments';
import type { IndexedTree } from '../indexed-tree';
import { countSharedPairs } from './pairs';
import { toShares } from './shares';
import type { Task } from './task';
import { PASSAGE_WEIGHTS, type Evidence } from './weights';

export interface Candidate {
  file: IndexedFile;
  passages: CodeFragment[];
  terms: PassageTerms[];
}

export interface Reading {
  evidence: Pick<Evidence, 'symbol' | 'passages' | 'pairs' | 'logic'>;
  /** What each passage adds to the file's score. */
  passage_scores: number[];
}

/** At the start of a line, which leaves out most of the prose in comments. */
const BRANCH = /^[\t }]*(else )?(if|elif|for|while|return|switch|match)\b/gm;
const IMPORT = /^(import|from \S+ import|export .* from|use|using|#include)\b/m;
/** The passages of a file that are read word by word, which is the slowest part of a search. */
const READ_PASSAGES = 10;
/** A file with this many branches has half of the `logic` evidence. */
const SOME_BRANCHES = 5;
/** In characters. Even an empty passage costs this much. */
const HEADER_LENGTH = 50;

/** Scores the passages of the leading files, which only the text itself can tell. */
export function readClosely(
  task: Task,
  candidates: readonly Candidate[],
  tree: IndexedTree,
  collection: Bm25,
): Reading[] {
  const all = candidates.flatMap(({ terms }) => terms);
  const is_source = candidates.flatMap(({ file, passages }) =>
    passages.map(() => tree.roleOf(file) === 'source'),
  );
  const sharesOf = (field: keyof PassageTerms, rarities?: Bm25) => {
    const documents = all.map((terms) => terms[field]);
    const scores = Bm25.forQuery(documents, tree.vocabulary.terms.length, task.terms).score(
      task.terms,
      rarities,
    );
    return toShares(scores, (place) => is_source[place] === true);
  };
  // Among these few files, a term that all of them have can't tell one passage from another.
  const by_text = sharesOf('text');
  const by_symbol = sharesOf('symbol', collection);

  let end = 0;
  const spans = candidates.map(({ passages }) => [end, (end += passages.length)] as const);
  const texts = candidates.map(({ passages }, place) =>
    bestText(passages, by_text.subarray(...(spans[place] ?? []))),
  );
  const pairs = countSharedPairs(task.prose, texts, tree.vocabulary);

  return candidates.map(({ file, passages }, place) => {
    const [start, end] = spans[place] ?? [];
    const text = by_text.subarray(start, end);
    const symbol = by_symbol.subarray(start, end);
    const branch_counts = passages.map(({ content }) => content.match(BRANCH)?.length ?? 0);
    const branches = branch_counts.reduce((sum, count) => sum + count, 0);
    const lines = task.mentions.get(file.path)?.lines ?? [];
    return {
      evidence: {
        symbol: meanOfBest(symbol, 1),
        passages: meanOfBest(
          text.map((share, at) => (isImports(passages[at]) ? 0 : share)),
          3,
        ),
        pairs: Math.log1p(pairs[place] ?? 0),
        logic: branches / (branches + SOME_BRANCHES),
      },
      passage_scores: passages.map(({ content, start_line, end_line }, at) => {
        const is_named = lines.some((line) => start_line <= line && line <= end_line);
        return (
          PASSAGE_WEIGHTS.text * capped(text[at]) +
          PASSAGE_WEIGHTS.symbol * capped(symbol[at]) +
          PASSAGE_WEIGHTS.neighbours * Math.max(capped(text[at - 1]), capped(text[at + 1])) +
          PASSAGE_WEIGHTS.named_line * Number(is_named) +
          PASSAGE_WEIGHTS.opening * Number(at === 0) +
          PASSAGE_WEIGHTS.log_branches * Math.log1p(branch_counts[at] ?? 0) +
          PASSAGE_WEIGHTS.log_length * Math.log1p(content.length / HEADER_LENGTH)
        );
      }),
    };
  });
}

/** The passages that match best, in the order of their lines. */
function bestText(passages: readonly CodeFragment[], shares: Float32Array): string {
  const least = shares.toSorted().at(-READ_PASSAGES) ?? 0;
  return passages
    .filter((_, at) => (shares[at] ?? 0) >= Math.max(least, Number.MIN_VALUE))
    .map(({ content }) => content)
    .join('\n');
}

/** Imports name what is defined elsewhere. */
function isImports(passage: CodeFragment | undefined): boolean {
  return !passage?.fields?.['symbol'] && IMPORT.test(passage?.content ?? '');
}

/** A file that matches better than any source has been paid for that once, in its own score. */
function capped(share = 0): number {
  return Math.min(share, 1);
}

function meanOfBest(scores: Float32Array, count: number): number {
  return (
    scores
      .toSorted()
      .slice(-count)
      .reduce((sum, score) => sum + score, 0) / count
  );
}
