import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Bm25, toWords, Vocabulary } from '@hardwon/terms';

export interface Span {
  path: string;
  start_line: number;
  end_line: number;
  content: string;
}

const WINDOW_LINES = 50;

/** The baseline: BM25 on split and stemmed words, with no fields, weights or knowledge of code. */
export function plainBm25(root: string) {
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(root, path)).isFile())
    .sort()
    .map((path) => ({ path, content: readFileSync(join(root, path), 'utf8') }));
  const windows = files.flatMap(({ path, content }): Span[] => {
    const lines = content.split('\n');
    return Array.from({ length: Math.ceil(lines.length / WINDOW_LINES) }, (_, window) => {
      const start = window * WINDOW_LINES;
      const end_line = start + WINDOW_LINES;
      return {
        path,
        start_line: start + 1,
        end_line,
        content: lines.slice(start, end_line).join('\n'),
      };
    });
  });
  return { rankFiles: ranker(files), rankWindows: ranker(windows) };
}

function ranker<Item extends { content: string }>(items: Item[]): (query: string) => Item[] {
  const vocabulary = new Vocabulary();
  const bm25 = new Bm25(
    items.map(({ content }) => vocabulary.count(content)),
    vocabulary.terms.length,
  );
  return (query) => {
    const scores = bm25.score(vocabulary.weigh(toWords(query).join(' ')));
    const places = [...items.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    return places.flatMap((place) => items[place] ?? []);
  };
}
