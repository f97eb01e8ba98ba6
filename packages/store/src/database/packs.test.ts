import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { createLoop } from '@hardwon/loop';
import { describeEngines } from '../conformance/engines.fixture';
import { openDatabase } from '../open-database';

const at = '2026-03-02T09:00:00.000Z';
const outputOf = (plan_id, n) =>
  `${'compiling the basket\n'.repeat(200)}${plan_id}-quokka-${n} \0 \uffffp1.0 \ud800`;

function run(plan_id) {
  const call = (_, n) => ({
    type: 'action',
    action: {
      action_id: `${plan_id}${n}`,
      plan_id,
      at,
      tool: 'sh',
      command: 'make',
      exit_code: 0,
      output: outputOf(plan_id, n),
    },
    messages: [{ role: 'tool', tool_call_id: 'c', content: outputOf(plan_id, n - 1) }],
    ...{ thread: 'main', rationale: null, file: plan_id, line: n },
  });
  const plan = {
    type: 'plan',
    plan_id,
    source: 'agent',
    task: 'Build',
    root: null,
    at,
    empty: false,
  };
  return [plan, ...Array.from({ length: 10 }, call)];
}

describeEngines('texts that an import packed', (engine) => {
  async function imported() {
    const location = await engine.newLocation();
    const store = await engine.open(location);
    await createLoop({ store, project: 'shop' }).learn([...run('a'), ...run('b')]);
    return { store, location };
  }

  /** All that the packs hold, whether or not a row points to it. */
  async function packed(location) {
    const db = await openDatabase(location, { readonly: true, timeout_ms: 5000 });
    const texts = [];
    for (const { id } of await db.sql.selectFrom('text_packs').select('id').execute())
      texts.push(...(await db.packs.read(id)));
    await db.close();
    return texts.join();
  }

  test('read back as they were, in another process and in an export', async () => {
    const { location } = await imported();
    expect(await packed(location)).toContain('a-quokka-9');
    const store = await engine.open(location);
    const { output, decision_id } = await store.plans.getAction('b9');
    const { context_data } = await createLoop({ store }).decisions.context(decision_id);

    expect(output).toBe(outputOf('b', 9));
    expect(context_data.messages.at(-1).content).toBe(outputOf('b', 8));
    expect(await store.verify()).toEqual([]);

    const lines = new PassThrough();
    const exported = text(lines);
    await store.export(lines);
    lines.end();
    expect(await exported).toContain('b-quokka-9');
  });

  test.each([[{ plan_id: 'a' }], [{ text: 'a-quokka' }]])(
    'are gone after forget %j',
    async (request) => {
      const { store, location } = await imported();
      await store.forget(request);

      expect(await packed(location)).not.toContain('a-quokka');
      expect((await store.plans.getAction('b3')).output).toBe(outputOf('b', 3));
    },
  );

  test('leave no pack once their plans are pruned', async () => {
    const { store, location } = await imported();
    await store.prune({ before: new Date() });
    expect(await packed(location)).toBe('');
  });
});
