import { afterEach, expect, jest, test } from '@jest/globals';
import { WorkQueue } from './work-queue';

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('a store that never answers is reported, and later work goes on', async () => {
  jest.useFakeTimers();
  const codes = [];
  const queue = new WorkQueue(({ code }) => codes.push(code));
  const results = [queue.attempt(() => new Promise(() => {})), queue.attempt(async () => 'next')];
  await jest.advanceTimersByTimeAsync(10_000);

  expect(await Promise.all(results)).toEqual([undefined, 'next']);
  expect([codes, jest.getTimerCount()]).toEqual([['timeout'], 0]);
});

test('flush waits for work that is added while it waits', async () => {
  const queue = new WorkQueue();
  const done = [];
  const slowly = (name) => new Promise((resolve) => setTimeout(() => resolve(done.push(name)), 1));
  void queue.attempt(() => slowly('first').then(() => void queue.attempt(() => slowly('second'))));
  await queue.flush();
  expect(done).toEqual(['first', 'second']);
});

test('a callback that rejects is harmless', async () => {
  const queue = new WorkQueue(() => Promise.reject(new Error('worse')));
  expect(await queue.attempt(() => Promise.reject(new Error('bad')))).toBeUndefined();
});

test('with no callback, a fault is a warning', async () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  await new WorkQueue().attempt(() => Promise.reject('disk full'));
  expect(warn.mock.calls).toEqual([['hardwon: disk full']]);
});
