/** Do `check` and `match` slow down as a SQLite store grows from 1,000 patterns to 100,000? */
import { join } from 'node:path';
import { ErrorPatternService } from '@hardwon/error-patterns';
import { openStore, type Store } from '@hardwon/store';
import type { Suite } from '../suite';

const SIZES = [1_000, 100_000];
const VOCABULARY = 20_000;
const BATCH = 1_000;
const QUERIES = 200;
const ROUNDS = 7;
const project = 'bench';

/** The same text on every run. A word's chance falls with its rank, as in real prose. */
function sentence(seed: number, length: number): string {
  let state = Math.imul(seed + 1, 2654435761) >>> 0;
  return Array.from({ length }, () => {
    state = (Math.imul(state ^ (state >>> 15), 1664525) + 1013904223) >>> 0;
    return word(Math.floor(VOCABULARY ** (state / 2 ** 32)));
  }).join(' ');
}

const word = (number: number) =>
  `${Array.from(String(number), (digit) => `${'bdfgklmnpt'[Number(digit)]}o`).join('')}k`;

/** Half are learned from failed commands, and half are recorded in words. */
async function fill(store: Store, size: number): Promise<ErrorPatternService> {
  const service = new ErrorPatternService({ repository: store.patterns });
  for (let start = 0; start < size; start += BATCH) {
    await store.transaction(async () => {
      for (let index = start; index < start + BATCH; index += 2) {
        const script = `job-${word(index)}`;
        const output = `npm error Missing script: "${script}"`;
        await service.observe({
          project,
          plan_id: `plan ${index}`,
          command: `npm run ${script}`,
          exit_code: 1,
          output,
        });
        const pattern = `${sentence(index, 7)} ${word(VOCABULARY + index)}`;
        await service.recordFailure({
          project,
          pattern,
          failure: 'failed',
          preventive_checks: ['check'],
        });
      }
    });
  }
  const { total_patterns } = await service.statistics({ project });
  if (total_patterns !== size) throw new Error(`Stored ${total_patterns} patterns, not ${size}.`);
  return service;
}

type Query = (service: ErrorPatternService, index: number) => Promise<{ matches: unknown[] }>;

/** Each `index` is that of a pattern in the store. */
const MEASURES: Record<string, Query> = {
  '`check`, nothing to say': (service, index) =>
    service.check({
      project,
      plan_id: 'new',
      command: `npm run build && cat src/${word(index)}.ts`,
    }),
  '`check`, a warning': (service, index) =>
    service.check({ project, plan_id: 'new', command: `npm run job-${word(index)}` }),
  '`match`, a task about a pattern': (service, index) =>
    service.match(`${sentence(index, 7)} ${sentence(index + 1, 8)}`, { project }),
  '`match`, any other task': (service, index) =>
    service.match(sentence(index + 1, 15), { project }),
};

async function time(query: Query, service: ErrorPatternService, size: number, round: number) {
  let answered = 0;
  const start = process.cpuUsage();
  for (let count = 0; count < QUERIES; count++) {
    const index = (((round * QUERIES + count) * 7919) % (size / 2)) * 2;
    if ((await query(service, index)).matches.length > 0) answered += 1;
  }
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000 / QUERIES, answered };
}

const patternScale: Suite = async ({ scratch }) => {
  const stores = [];
  for (const size of SIZES) {
    const store = await openStore(join(scratch, `${size}.db`));
    stores.push({ size, store, service: await fill(store, size) });
  }

  const figures = [];
  for (const [measure, query] of Object.entries(MEASURES)) {
    const rounds = stores.map((): { ms: number; answered: number }[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, { service, size }] of stores.entries())
        rounds[at]?.push(await time(query, service, size, round));
    }
    const [small, large] = rounds.map((all) => all.sort((a, b) => a.ms - b.ms)[ROUNDS >> 1]);
    if (!small || !large) continue;
    const show = ({ ms, answered }: typeof small) =>
      `${ms.toFixed(2)} ms, ${Math.round((100 * answered) / QUERIES)}% with a match`;
    figures.push({
      measure,
      value: `${(large.ms / small.ms).toFixed(2)} times; ${show(large)} at 100,000`,
      beside: `${show(small)} at 1,000`,
    });
  }
  for (const { store } of stores) await store.close();
  return figures;
};

export default patternScale;
