/** Indexing and searching SciFact, beside the search libraries of npm. */
import { mean, median } from '../averages';
import { ENGINES } from '../context/engines';
import { ndcgAt10, readSciFact } from '../context/scifact';
import type { Suite } from '../suite';

const ROUNDS = 3;

/** Processor time, garbage collection included, so that other programs disturb it little. */
async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

const suite: Suite = async ({ data }) => {
  const { abstracts, claims } = readSciFact(data);
  const rows = Object.entries(ENGINES).map(([name, build]) => ({
    name,
    build,
    index: [] as number[],
    query: [] as number[],
    ndcg: 0,
  }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const row of rows) {
      const [find, index_ms] = await timed(() => row.build(abstracts));
      const [answers, query_ms] = await timed(async () => {
        const found: string[][] = [];
        for (const { query } of claims) found.push(await find(query));
        return found;
      });
      row.index.push(index_ms);
      row.query.push(query_ms / claims.length);
      row.ndcg = mean(claims.map((claim, place) => ndcgAt10(answers[place] ?? [], claim)));
    }
  }

  const [ours, ...peers] = rows;
  const speed = (measure: string, key: 'index' | 'query', digits: number) => {
    const own = median(ours?.[key] ?? []);
    const ratio = Math.min(...peers.map((peer) => median(peer[key]))) / own;
    return {
      measure,
      value: `${own.toFixed(digits)} ms, ${ratio.toFixed(1)} times as fast as the fastest`,
      beside: peers.map((peer) => `${peer.name} ${median(peer[key]).toFixed(digits)}`).join(', '),
    };
  };
  return [
    speed(`Index ${abstracts.length} abstracts`, 'index', 0),
    speed(`One of ${claims.length} queries`, 'query', 3),
    {
      measure: 'nDCG@10',
      value: ours?.ndcg.toFixed(3) ?? '',
      beside: peers.map(({ name, ndcg }) => `${name} ${ndcg.toFixed(3)}`).join(', '),
    },
  ];
};
export default suite;
