import { expect, test } from '@jest/globals';
import { skipErased } from './skip-erased';
import { Tally } from './tally';

const at = '2026-01-01T00:00:00.000Z';
const prompt = (text) => ({ type: 'prompt', plan_id: 'resumed', text, at, file: 'log' });
const call = (action_id, messages = []) => ({
  type: 'action',
  action: { action_id, plan_id: 'resumed', tool: 'Bash', at },
  thread: 'main',
  file: 'log',
  messages,
});

test('a resumed session keeps only what came after the calls that were erased', async () => {
  const events = [
    { type: 'plan', plan_id: 'resumed', task: 'old task', at, empty: false },
    prompt('old prompt'),
    call('old call'),
    prompt('new prompt'),
    call('new call', [
      { role: 'tool', content: 'old result' },
      { role: 'user', content: 'new prompt' },
    ]),
  ];
  const erased = { has: async ({ action_id }) => action_id === 'old call' };
  const [kept, tally] = [[], new Tally()];

  for await (const event of skipErased(events, erased, tally)) kept.push(event);

  expect(kept.map(({ type }) => type)).toEqual(['plan', 'prompt', 'action']);
  expect(JSON.stringify(kept)).not.toContain('old');
  expect(kept[2].messages).toEqual([{ role: 'user', content: 'new prompt' }]);
  expect(tally.erased_actions).toBe(1);
});
