import { Bm25 } from '@hardwon/terms';
import type { IndexedFile } from '../cache/cache-file';
import type { CodeFragment } from '../fragments/file-fragments';
import type { IndexedTree } from '../indexed-tree';

export interface FoundFile {
  file: IndexedFile;
  score: number;
  passages: CodeFragment[];
}

/** Ranks files by BM25 over their text. */
export class CodeSearch {
  readonly #tree: IndexedTree;
  readonly #text: Bm25;

  constructor(tree: IndexedTree) {
    this.#tree = tree;
    this.#text = new Bm25(
      tree.files.map((file) => file.text_terms),
      tree.vocabulary.terms.length,
    );
  }

  search(task: string, characters = 0): FoundFile[] {
    const scores = this.#text.score(this.#tree.vocabulary.weigh(task));
    return this.#tree.files
      .map((file, place) => ({ file, score: scores[place] ?? 0 }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, 20 + characters / 10_000)
      .map(({ file, score }) => {
        const passages = this.#tree.fragmentsOf(file).passages.map((one) => ({ ...one, score }));
        return { file, score, passages };
      });
  }
}
