import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { WriteQueue } from './write-queue';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A queue over a store that keeps the names in each transaction, or none if it fails. */
function watch(begin = async () => {}) {
  const [commits, lost] = [[], []];
  let open;
  const queue = new WriteQueue();
  const transaction = async (work) => {
    await begin();
    const names = (open = []);
    await work();
    commits.push(names);
  };
  const add = (name, fields = {}) =>
    queue.add({
      plan_id: 'p',
      characters: 0,
      transaction,
      store: async () => open.push(name),
      onLost: (error) => lost.push(`${name}: ${error.code ?? error.message}`),
      ...fields,
    });
  return { queue, add, commits, lost, note: (name) => open.push(name) };
}

test("a run's writes wait for its end, and make one transaction with the deferred work last", async () => {
  const { queue, add, commits, note } = watch();
  add('a', { store: async ({ defer }) => defer(async () => note('deferred')) });
  add('b');
  await jest.advanceTimersByTimeAsync(100);
  add('c', { ends_run: true });
  expect(commits).toEqual([]);
  await jest.advanceTimersByTimeAsync(30);
  expect([commits, queue.is_empty]).toEqual([[['b', 'c', 'deferred']], true]);
});

test('a run that goes on is stored every half second', async () => {
  const { add, commits } = watch();
  for (const name of 'abcd') {
    add(name);
    await jest.advanceTimersByTimeAsync(300);
  }
  expect(commits).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ]);
});

test('a write that fails is reported, and costs no other', async () => {
  const { queue, add, commits, lost } = watch();
  add('a');
  add('bad', { store: () => Promise.reject(new Error('too deep')) });
  add('c');
  expect(await queue.flush()).toBe(true);
  expect([commits, lost]).toEqual([[['a'], ['c']], ['bad: too deep']]);
});

test('while the store stalls the queue is bounded, and afterwards what it kept is stored', async () => {
  let recover;
  const stall = new Promise((resolve) => (recover = resolve));
  const { queue, add, commits, lost } = watch(() => stall);
  for (const name of 'abcd') add(name, { characters: 20_000_000 });
  const flushed = queue.flush();
  await jest.advanceTimersByTimeAsync(11_000);
  expect([await flushed, lost]).toEqual([false, ['d: queue_full']]);

  recover();
  await queue.flush();
  add('e');
  await queue.flush();
  expect(commits.flat()).toEqual(['a', 'b', 'c', 'e']);
});
