/** What `withHardwon` adds to a request of two model calls and a tool, on the AI SDK. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateText, jsonSchema, stepCountIs, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import type Pg from 'pg';
import { hasPostgres, PostgresServer } from '../../../postgres/server';
import { median } from '../averages';
import type { Suite } from '../suite';

type Integrations = typeof import('@hardwon/integrations');
type AiSdk = typeof import('../../../../packages/integrations/src/ai-sdk');
type Stores = typeof import('@hardwon/store');

const ROUNDS = 200;
const LESSONS = 5;
const AT_ONCE = 200;

const usage = {
  inputTokens: { total: 9, noCache: 9, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 9, text: 9, reasoning: 0 },
};
const model = new MockLanguageModelV3({
  async doGenerate({ prompt }) {
    const done = prompt.some(({ role }) => role === 'tool');
    const call = {
      type: 'tool-call',
      toolCallId: '1',
      toolName: 'track',
      input: '{"id":"7"}',
    } as const;
    const content = [done ? ({ type: 'text', text: 'In Lyon.' } as const) : call];
    const finishReason = { unified: done ? 'stop' : 'tool-calls', raw: undefined } as const;
    return { content, finishReason, usage, warnings: [] };
  },
});
const tools = {
  track: tool({ inputSchema: jsonSchema({ type: 'object' }), execute: () => ({ city: 'Lyon' }) }),
};
const system = 'You answer questions about orders. '.repeat(50);

let asked = 0;
async function timeRequest(options: object = {}): Promise<number> {
  const prompt = `Where is my order ${(asked += 1)}?`;
  const began = performance.now();
  await generateText({ model, tools, ...options, system, prompt, stopWhen: stepCountIs(3) });
  return performance.now() - began;
}

/** The figures of one built checkout. */
async function measure(root: string, server: PostgresServer | undefined): Promise<string[]> {
  const load = <Module>(path: string) =>
    import(pathToFileURL(join(root, 'packages', path)).href) as Promise<Module>;
  const { createLoop } = await load<Integrations>('integrations/dist/index.js');
  const { withHardwon } = await load<AiSdk>('integrations/dist/ai-sdk.js');
  const { openStore } = await load<Stores>('store/dist/index.js');
  const start = async (store?: Awaited<ReturnType<typeof openStore>>) => {
    const loop = createLoop({ store, project: 'shop' });
    for (let count = 0; count < LESSONS; count++)
      await loop.teach({
        pattern: `Order ${count} is late`,
        preventive_checks: [`Apologise ${count}`],
      });
    return (plan_id: string) =>
      withHardwon(loop, { model, tools, plan_id, onError: () => undefined });
  };

  const inMemory = await start();
  const added: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const plan = inMemory(`chat ${round}`);
    added.push((await timeRequest({ ...plan })) - (await timeRequest()));
    await plan.flush();
  }
  const figures = [`${median(added).toFixed(1)} ms`];
  if (!server) return figures;

  const url = await server.createDatabase();
  const store = await openStore(url);
  const onPostgres = await start(store);
  const { Client } = createRequire(join(root, 'packages/store/package.json'))('pg') as typeof Pg;
  const query = Reflect.get(Client.prototype, 'query') as (...given: unknown[]) => unknown;
  let queries = 0;
  Reflect.set(Client.prototype, 'query', function (this: unknown, ...given: unknown[]) {
    queries += 1;
    return query.apply(this, given);
  });
  for (const plan of [onPostgres('chat'), onPostgres('chat')]) {
    queries = 0;
    await timeRequest({ ...plan });
    const before = queries;
    await plan.flush();
    figures.push(`${before}; ${queries - before} behind it`);
  }
  Reflect.set(Client.prototype, 'query', query);

  const began = performance.now();
  for (let sent = 0; sent < AT_ONCE; sent += 10) {
    const plans = Array.from({ length: 10 }, (_, place) => onPostgres(`many ${sent + place}`));
    await Promise.all(plans.map((plan) => timeRequest({ ...plan }).then(plan.flush)));
  }
  figures.push(((AT_ONCE * 1000) / (performance.now() - began)).toFixed(0));

  const admin = new Client(url);
  await admin.connect();
  await admin.query('begin; lock hardwon.plans, hardwon.decisions, hardwon.patterns');
  figures.push(`${(await timeRequest({ ...onPostgres('stalled') })).toFixed(0)} ms`);
  await admin.end();
  await store.close();
  return figures;
}

const suite: Suite = async ({ release }) => {
  const server = hasPostgres() ? new PostgresServer() : undefined;
  try {
    const ours = await measure(join(import.meta.dirname, '../../../..'), server);
    const theirs = release === undefined ? [] : await measure(release, server);
    const names = [
      'time added in memory',
      'PostgreSQL queries before it returns, in a new chat',
      'the same, later in the chat',
      'requests stored a second, ten at a time',
      'its time while the tables are locked',
    ];
    return ours.map((value, place) => ({
      measure: names[place] ?? '',
      value,
      beside: theirs[place] && `release: ${theirs[place]}`,
    }));
  } finally {
    server?.remove();
  }
};

export default suite;
