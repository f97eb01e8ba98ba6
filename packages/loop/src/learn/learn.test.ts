import { expect, test } from '@jest/globals';
import { createLoop } from '../create-loop';

const AT = '2026-03-02T09:00:00.000Z';
const SECRET_URL = 'postgres://app:s3cr3tpw@db/shop';

/** A run on another machine, in which call n prints `outputs[n]`. */
function run(outputs, { plan_id = 'p', file = 'log', empty = false } = {}) {
  const root = '/home/ann/shop';
  return [
    { type: 'plan', plan_id, source: 'codex', task: 'Fix it', root, at: AT, empty },
    ...outputs.map((output, n) => ({
      type: 'action',
      action: {
        action_id: `a${n}`,
        plan_id,
        at: AT,
        tool: 'sh',
        command: `cat ${root}/${n}`,
        exit_code: n,
        output,
      },
      thread: 'main',
      messages: [
        n === 0
          ? { role: 'user', content: 'Fix it' }
          : { role: 'tool', tool_call_id: 'c', content: outputs[n - 1] },
      ],
      rationale: null,
      file,
      line: n + 1,
    })),
  ];
}

const newLoop = () => createLoop({ project: 'shop', root: '/srv/shop', home: '/srv' });

async function seenBy(loop, action_id) {
  const { decision_id } = await loop.plans.getAction(action_id);
  const { context_data } = await loop.decisions.context(decision_id);
  return context_data.messages.map(({ content }) => content);
}

test('each call is an observed decision whose snapshot is the conversation so far', async () => {
  const loop = newLoop();
  const learning = await loop.learn(run(['one', 'two', 'three']));

  expect(learning).toMatchObject({ transcripts: 1, plans: 1, actions: 3, nonzero_exits: 2 });
  expect(await seenBy(loop, 'a2')).toEqual(['Fix it', 'one', 'two']);
  expect((await loop.decisions.list('p')).at(-1)).toMatchObject({
    origin: 'observed',
    chosen_option: 'cat {hardwon:project}/2',
    confidence_score: null,
    created_at: AT,
  });
});

test.each([
  ['short', 'x'],
  ['too long to carry', 'x '.repeat(600_000)],
])(
  'a transcript that has grown, %s, is stored as if read at once',
  async (_, filler) => {
    const outputs = [`${filler}0`, `${filler}1`, 'two', 'three'];
    const [grown, whole] = [newLoop(), newLoop()];
    await whole.learn(run(outputs));
    await grown.learn(run(outputs.slice(0, 3)));

    expect(await grown.learn(run(outputs))).toMatchObject({
      plans: 0,
      actions: 1,
      known_actions: 3,
    });
    expect(await seenBy(grown, 'a3')).toEqual(await seenBy(whole, 'a3'));
  },
  30_000,
);

test('a call that a hook stored is not counted again, and its conversation is not lost', async () => {
  const loop = newLoop();
  await loop.observe({ action_id: 'a0', plan_id: 'p', command: 'cat 0', exit_code: 0 });

  expect(await loop.learn(run(['one', 'two']))).toMatchObject({ plans: 0, actions: 1 });
  expect(await seenBy(loop, 'a1')).toEqual(['Fix it', 'one']);
});

test('a resumed session that only repeats calls is no new plan, but one with no calls is', async () => {
  const events = [
    ...run(['one']),
    ...run(['one'], { plan_id: 'resumed', file: 'copy' }),
    ...run([], { plan_id: 'talk', empty: true }),
  ];

  for (const dry_run of [false, true])
    expect(await newLoop().learn(events, { dry_run })).toMatchObject({ plans: 2, actions: 1 });
});

test('snapshots are redacted and capped like actions', async () => {
  const loop = newLoop();
  await loop.learn(run([`${SECRET_URL} /home/ann/.npmrc ${'x '.repeat(50_000)}`, 'two']));
  const [, seen] = await seenBy(loop, 'a1');

  expect(seen).toBe((await loop.plans.getAction('a0')).output);
  expect(seen).toMatch(/@db\/shop \{hardwon:home\}\/\.npmrc [^]*characters cut/);
  expect(seen).not.toContain('s3cr3tpw');
});

test('a secret that a stored call printed stays out of the conversation', async () => {
  const events = run(['swordfish', 'two']);
  events[1].action.command = 'printenv DB_PASSWORD';
  const loop = newLoop();
  await loop.learn(events.slice(0, 2));
  await loop.learn(events);
  expect(await seenBy(loop, 'a1')).toEqual(['Fix it', '[REDACTED]']);
});

test('a printed secret stays out of the calls that use it later', async () => {
  const events = run(['swordfish', 'welcome, swordfish']);
  events[1].action.command = 'printenv DB_PASSWORD';
  events[2].action.command = './login swordfish';
  const loop = newLoop();
  await loop.learn(events);
  expect((await loop.plans.listActions('p'))[1]).toMatchObject({
    command: './login [REDACTED]',
    output: 'welcome, [REDACTED]',
  });
});

test('a dry run counts against the store, and leaves it alone', async () => {
  const loop = newLoop();
  await loop.learn(run(['one']));

  expect(await loop.learn(run(['one', 'two']), { dry_run: true })).toMatchObject({
    plans: 0,
    actions: 1,
  });
  expect(await loop.plans.listActions('p')).toHaveLength(1);
});

test("a call that can't be stored is named, and the rest go on", async () => {
  const events = run(['one', 'two', 'three']);
  events[2].action.at = 'never';

  expect(await newLoop().learn(events)).toMatchObject({
    actions: 2,
    problems: [{ kind: 'bad_line', file: 'log', line: 2 }],
  });
});
