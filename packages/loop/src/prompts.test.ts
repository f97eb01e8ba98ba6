import { expect, test } from '@jest/globals';
import { createLoop } from './create-loop';

const at = '2026-03-02T09:00:00.000Z';
const LATER = 'Use postgres://app:s3cr3tpw@db/shop\n';

test('a later prompt is stored once, redacted, whether a hook or an import brings it', async () => {
  const loop = createLoop({ project: 'shop' });
  const event = { source: 'agent', plan_id: 'p' };
  for (const task of ['Fix the basket', LATER]) await loop.decide({ ...event, type: 'task', task });
  await loop.learn([
    { ...event, type: 'plan', task: 'Fix the basket', root: null, at, empty: true },
    ...[LATER.trim(), 'Now the changelog'].map((text) => ({
      ...event,
      type: 'prompt',
      text,
      at,
      file: 'log',
    })),
  ]);

  expect((await loop.listPrompts()).map(({ text }) => text)).toEqual([
    'Fix the basket',
    expect.stringMatching(/^Use postgres:..app:(?!s3cr3tpw)/),
    'Now the changelog',
  ]);
  expect(await loop.decisions.corrections('p')).toEqual([]);
});
