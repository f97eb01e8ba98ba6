import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bm25, toWords, Vocabulary } from '@hardwon/terms';

/** The baseline: BM25 on the split and stemmed words of the Python and TypeScript files. */
export function plainBm25(root: string): (query: string) => string[] {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(py|tsx?)$/.test(path))
    .sort();
  const vocabulary = new Vocabulary();
  const documents = paths.map((path) => vocabulary.count(readFileSync(join(root, path), 'utf8')));
  const bm25 = new Bm25(documents, vocabulary.terms.length);
  return (query) => {
    const scores = bm25.score(vocabulary.weigh(toWords(query).join(' ')));
    const places = [...paths.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    return places.flatMap((place) => paths[place] ?? []);
  };
}
