import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readDecision } from '../read/decision';
import { converse, createProject, openExport } from '../source.fixture';

const SIZE = 10;
const id = fc.nat(SIZE - 1).map((at) => `d${at}`);
const plan_id = fc.constantFrom('p', 'q', 'r');
const messages = fc.array(fc.constantFrom('Hello', 'A message long enough to be pooled'), {
  maxLength: 3,
});
const draft = fc.record({
  plan_id,
  parent_decision_id: fc.option(id),
  influenced_by: fc.array(id, { maxLength: 1 }),
  child_plan_ids: fc.oneof({ arbitrary: fc.constant([]), weight: 6 }, fc.tuple(plan_id)),
  context_data: fc.option(fc.record({ messages, step: fc.nat(1) }, { requiredKeys: [] })),
  actor_state: fc.option(fc.nat(1), { freq: 2 }),
  result: fc.option(fc.constant({ $: 0 }), { freq: 2 }),
});

test('an export shows each decision as the server would, whatever the graph and contexts', async () => {
  const property = fc.asyncProperty(
    fc.array(draft, { minLength: SIZE, maxLength: SIZE }),
    id,
    async (drafts, reverted) => {
      const { loop, source, decide } = createProject();
      for (const [at, fields] of drafts.entries()) await decide(`d${at}`, fields);
      await loop.correct({ decision_id: reverted, mode: 'revert', guidance: 'No' });
      const { backend } = await openExport(source);
      // Beyond its own plan, the order of a decision's dependants is not promised.
      const comparable = ({ dependants: { total, first }, ...view }) => ({
        ...view,
        total,
        ids: total === first.length && first.map(({ decision_id }) => decision_id).sort(),
      });
      for (const at of drafts.keys())
        expect(comparable(await backend.decision(`d${at}`))).toEqual(
          comparable(await readDecision(source, `d${at}`)),
        );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('the size grows with the length of a conversation, not with its square', async () => {
  const sizeOf = async (length) => {
    const project = createProject();
    await converse(project, 'plan', length);
    return (await openExport(project.source)).html.length;
  };
  expect((await sizeOf(200)) / (await sizeOf(50))).toBeLessThan(4.2);
});

test('past its size, it keeps recent plans and counts what it leaves out', async () => {
  const project = createProject();
  await converse(project, 'old', 10);
  await converse(project, 'new', 20, (at) => `${at} `.repeat(1000));
  const { backend, left_out, plans, html } = await openExport(project.source, {
    most_bytes: 20_000,
  });

  const traces = await Promise.all(
    Array.from({ length: 20 }, async (_, at) => (await backend.decision(`new-${at}`)).trace),
  );
  const missing = traces.filter((trace) => trace === null).length;
  expect(plans).toBe(1);
  expect(traces[0].messages).toHaveLength(1);
  expect(left_out).toContain('1 older plan, for size. --plan chooses plans.');
  expect(left_out).toContain(`What ${missing} decisions saw and produced, for size.`);
  expect(html.length).toBeLessThan(25_000);
});

test('a cut never leaves part of a folder behind, and is reported', async () => {
  const { source, decide } = createProject();
  const output = `${'x '.repeat(1495)}/home/ada/notes ${'y'.repeat(9000)}`;
  await decide('raw');
  source.actions = {
    listPlans: async () => [],
    listActions: async () => [{ decision_id: 'raw', exit_code: 0, output }],
  };
  const { html, left_out } = await openExport(source);
  expect(html).not.toContain('/home');
  expect(left_out).toContain('The middle of each text of more than 6,000 characters.');
});

test('stored text cannot end the element that holds it', async () => {
  const { source, decide } = createProject();
  const markup = '</script><!--<script>';
  await decide(markup, { plan_id: markup, rationale: markup });
  const { html, backend } = await openExport(source);
  expect(html.match(/<script|<!--/g)).toHaveLength(3);
  expect((await backend.decision(markup)).statement.rationale).toBe(markup);
});
