import { readRows } from './tasks';

export interface Abstract {
  id: string;
  content: string;
}

export interface Claim {
  query: string;
  rel: Record<string, number>;
}

export function readSciFact(data: string): { abstracts: Abstract[]; claims: Claim[] } {
  const rows = readRows<{ id: string; title: string; text: string }>(data, 'scifact/corpus.jsonl');
  return {
    abstracts: rows.map(({ id, title, text }) => ({ id, content: `${title}\n${text}` })),
    claims: readRows<Claim>(data, 'scifact/queries.jsonl'),
  };
}

export function ndcgAt10(ids: string[], { rel }: Claim): number {
  const gain = (grades: number[]) =>
    grades.slice(0, 10).reduce((sum, grade, place) => sum + grade / Math.log2(place + 2), 0);
  return gain(ids.map((id) => rel[id] ?? 0)) / gain(Object.values(rel).sort((a, b) => b - a));
}
