/** Given a bug's title, does `match` find the earlier report of it, and keep quiet about others? */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ErrorPatternService } from '@hardwon/error-patterns';
import MiniSearch from 'minisearch';
import type { Suite } from '../suite';

interface Titles {
  patterns: { id: string; description: string }[];
  queries: { id: string; kind: string; text: string }[];
  gold: Record<string, string[]>;
}

/** The best score of any answer to a query, and of a right one among the first three. */
interface Answer {
  is_duplicate: boolean;
  top: number;
  right: number;
}

const MOST_FALSE_ALARMS = 0.1;
const SMALL_STORE = 20;

async function ask(
  { patterns, queries, gold }: Titles,
  search: (text: string) => Promise<{ title: string; score: number }[]>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const { id, kind, text } of queries) {
    const wanted = patterns.filter((pattern) => gold[id]?.includes(pattern.id));
    const found = (await search(text)).slice(0, 3);
    const right = found.find(({ title }) =>
      wanted.some(({ description }) => description === title),
    );
    answers.push({
      is_duplicate: kind === 'positive',
      top: found[0]?.score ?? 0,
      right: right?.score ?? 0,
    });
  }
  return answers;
}

async function askService(titles: Titles): Promise<Answer[]> {
  const service = new ErrorPatternService();
  for (const { description } of titles.patterns) {
    await service.recordFailure({ pattern: description, failure: description });
  }
  return ask(titles, async (text) =>
    (await service.match(text)).matches.map(({ pattern, score }) => ({
      title: pattern.pattern,
      score,
    })),
  );
}

/** Each run of patterns is a store, and is asked for its own duplicates and for every unrelated title. */
async function askSmallStores({ patterns, queries, gold }: Titles): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let start = 0; start < patterns.length; start += SMALL_STORE) {
    const few = patterns.slice(start, start + SMALL_STORE);
    const asked = queries.filter(
      ({ id, kind }) => kind !== 'positive' || few.some((one) => gold[id]?.includes(one.id)),
    );
    answers.push(...(await askService({ patterns: few, queries: asked, gold })));
  }
  return answers;
}

function describe(answers: Answer[], cutOff = 0): string {
  const duplicates = answers.filter(({ is_duplicate }) => is_duplicate);
  const unrelated = answers.filter(({ is_duplicate }) => !is_duplicate);
  const recall = duplicates.filter(({ right }) => right > cutOff).length / duplicates.length;
  const alarms = unrelated.filter(({ top }) => top > cutOff).length / unrelated.length;
  return `${recall.toFixed(2)}; ${(alarms * 100).toFixed(1)}%`;
}

/** The lowest cut-off that keeps false alarms within the limit: the best case for a peer. */
function fittedCutOff(answers: Answer[]): number {
  const scores = answers.filter(({ is_duplicate }) => !is_duplicate).map(({ top }) => top);
  return scores.sort((a, b) => b - a)[Math.floor(scores.length * MOST_FALSE_ALARMS)] ?? 0;
}

const suite: Suite = async ({ data }) => {
  const titles = JSON.parse(
    readFileSync(join(data, 'failures/duplicate-titles.json'), 'utf8'),
  ) as Titles;

  const ours = await askService(titles);

  const index = new MiniSearch({ fields: ['description'], storeFields: ['description'] });
  index.addAll(titles.patterns);
  const peer = await ask(titles, async (text) =>
    index.search(text).map(({ description, score }) => ({ title: String(description), score })),
  );
  const cutOff = fittedCutOff(peer);

  const parts: [string, (answer: Answer, place: number) => boolean][] = [
    ['all queries', () => true],
    ['even queries', (_, place) => place % 2 === 0],
    ['odd queries', (_, place) => place % 2 === 1],
  ];
  const figures = parts.map(([name, isIn]) => ({
    measure: `recall@3; false alarms (${name})`,
    value: describe(ours.filter(isIn)),
    beside: `${describe(peer.filter(isIn), cutOff)} (MiniSearch BM25, cut-off fitted on all)`,
  }));
  const value = describe(await askSmallStores(titles));
  return [...figures, { measure: `the same, in stores of ${SMALL_STORE} patterns`, value }];
};

export default suite;
