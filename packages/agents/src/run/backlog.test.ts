import { expect, test } from '@jest/globals';
import { Backlog } from './backlog';

test('endless talk keeps its latest part, and says how much is gone', () => {
  const backlog = new Backlog();
  for (let n = 0; n < 100; n++) backlog.add({ role: 'user', content: `${n}`.padEnd(500_000) });
  const [notice, ...kept] = backlog.take();

  expect(kept.length).toBeLessThan(17);
  expect(kept.at(-1).content.trim()).toBe('99');
  expect(notice.content).toContain(`${100 - kept.length} messages`);
  expect(backlog.take()).toEqual([]);
});
