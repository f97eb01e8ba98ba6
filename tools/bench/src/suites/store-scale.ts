/** How both engines hold up at 100,000 and 1,000,000 decisions, and what an action costs on disk. */
import { createReadStream, createWriteStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { createLoop, type Loop } from '@hardwon/loop';
import { openStore, type Store } from '@hardwon/store';
import { readTranscripts } from '@hardwon/agents';
import { hasPostgres, PostgresServer, queryPostgres } from '../../../postgres/server';
import { grow, nameInCopy } from '../store-scale/grow';
import { interleave } from '../store-scale/interleave';
import type { Figure, Suite } from '../suite';

const SIZES = [100_000, 1_000_000];
const SAMPLES = 400;

interface RealAction {
  project: string;
  plan_id: string;
  command: string;
  exit_code: number;
  output: string;
}

interface Engine {
  name: string;
  create(): Promise<string>;
  bytes(location: string): Promise<number>;
}

/** An export of real history. */
interface History {
  name: string;
  path: string;
  actions: number;
}

const whole = (number: number) => Math.round(number).toLocaleString('en-US');

async function recordHistory(
  name: string,
  path: string,
  fill: (store: Store) => Promise<unknown>,
): Promise<History> {
  const store = await openStore(':memory:');
  await fill(store);
  const output = createWriteStream(path);
  const { actions } = await store.export(output);
  await Promise.all([finished(output.end()), store.close()]);
  return { name, path, actions };
}

async function restore(engine: Engine, { path }: History) {
  const location = await engine.create();
  await (await openStore(location)).close();
  const empty = await engine.bytes(location);
  const store = await openStore(location);
  await store.import(createReadStream(path));
  await store.close();
  return { location, bytes: (await engine.bytes(location)) - empty };
}

async function measureScale(
  engine: Engine,
  history: History,
  actions: RealAction[],
): Promise<Figure[]> {
  const subjects: { store: Store; copies: number; loop: Loop }[] = [];
  for (const size of SIZES) {
    const copies = Math.ceil(size / history.actions);
    const { location } = await restore(engine, history);
    await grow(location, copies);
    const store = await openStore(location);
    subjects.push({ store, copies, loop: createLoop({ store }) });
  }

  // A prime stride spreads the samples over all projects and plans.
  const sample = (step: number) => actions[(step * 7919) % actions.length] as RealAction;
  const readPlans = () =>
    interleave(subjects, SAMPLES, async ({ loop, copies }, step) => {
      const decisions = await loop.decisions.list(nameInCopy(sample(step).plan_id, step % copies));
      if (decisions.length === 0) throw new Error('A copied plan is missing.');
    });
  // The first pass may wait for the disk, the more so in the larger store. The second doesn't.
  const [read, reread] = [await readPlans(), await readPlans()];
  const check = await interleave(subjects, SAMPLES, ({ loop }, step) => {
    const { project, command } = sample(step);
    return loop.check({ project, command });
  });
  const record = await interleave(subjects, SAMPLES, ({ loop }, step) =>
    loop.decisions.record({
      plan_id: 'declared',
      phase: 'execute',
      decision_type: 'implementation_choice',
      question: `What is step ${step}?`,
      chosen_option: 'the next one',
      context_data: { step },
    }),
  );
  const observe = await interleave(subjects, SAMPLES, ({ loop }, step) => {
    const action = actions[step] as RealAction;
    return loop.observe({ ...action, plan_id: `again ${action.plan_id}` }, { recall: true });
  });
  for (const { store } of subjects) await store.close();

  const latency = (measure: string, [small, large]: typeof read) => ({
    measure: `${engine.name}: ${measure}, median, at 1,000,000 decisions`,
    value: `${large?.median.toFixed(2)} ms (${((large?.median ?? NaN) / (small?.median ?? NaN)).toFixed(2)} times)`,
    beside: `${small?.median.toFixed(2)} ms at 100,000`,
  });
  const rate = (measure: string, [small, large]: typeof read) => ({
    measure: `${engine.name}: ${measure} a second, at 1,000,000 decisions`,
    value: whole(1000 / (large?.mean ?? NaN)),
    beside: `${whole(1000 / (small?.mean ?? NaN))} at 100,000`,
  });
  return [
    latency('reading one plan', read),
    latency('reading it again', reread),
    latency('check', check),
    rate('decisions recorded', record),
    rate('actions observed', observe),
  ];
}

const suite: Suite = async ({ data, scratch }) => {
  const actions = readFileSync(join(data, 'failures/actions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const { project, plan_id, command, exit_code, output } = JSON.parse(line) as RealAction;
      return { project, plan_id, command, exit_code, output };
    });
  const observed = await recordHistory(
    'shell commands with short outputs',
    join(scratch, 'observed.jsonl'),
    async (store) => {
      const loop = createLoop({ store });
      for (const action of actions) await loop.observe(action, { recall: true });
    },
  );
  const learned = await recordHistory(
    'whole transcripts',
    join(scratch, 'learned.jsonl'),
    (store) =>
      createLoop({ store, project: 'bench' }).learn(readTranscripts([join(data, 'transcripts')])),
  );

  let files = 0;
  const engines: Engine[] = [
    {
      name: 'SQLite',
      create: async () => join(scratch, `${++files}.db`),
      bytes: async (path) => statSync(path).size,
    },
  ];
  const server = hasPostgres() ? new PostgresServer({ durable: true }) : undefined;
  if (server) {
    const size = 'select pg_database_size(current_database()) as size';
    engines.push({
      name: 'PostgreSQL',
      create: () => server.createDatabase(),
      bytes: async (url) => Number((await queryPostgres(url, size))[0].size),
    });
  }

  try {
    const figures: Figure[] = [];
    for (const engine of engines) {
      figures.push(...(await measureScale(engine, observed, actions)));
      for (const history of [observed, learned]) {
        figures.push({
          measure: `${engine.name}: bytes per action, ${whole(history.actions)} from ${history.name}`,
          value: whole((await restore(engine, history)).bytes / history.actions),
          beside: `${whole(statSync(history.path).size / history.actions)} in an export`,
        });
      }
    }
    return figures;
  } finally {
    server?.remove();
  }
};

export default suite;
