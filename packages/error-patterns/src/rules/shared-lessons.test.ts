import { expect, test } from '@jest/globals';
import { History, notFound, ok } from '../history.fixture';
import { toLessonEntry } from './shared-lessons';

const LESSON = [notFound('yarn build'), ok('pnpm build')];
const apply = (history, ...lessons) =>
  history.service.applyLessons({ project: 'shop', lessons, digest: 'v1' });

async function learned() {
  const history = new History();
  await history.plan(...LESSON);
  return { history, entry: toLessonEntry(await history.only()) };
}

test('a clone with an empty store gives the warning, and counts its own failures under the same id', async () => {
  const { entry } = await learned();
  const clone = new History();
  const ours = { ...entry, preventive_checks: ['We use pnpm'] };
  expect([await apply(clone, ours), await apply(clone, ours)]).toEqual([1, 0]);
  expect(await clone.service.lessonsDigest('shop')).toBe('v1');
  expect(await clone.check('yarn add x')).toHaveLength(1);

  await clone.plan(...LESSON);
  expect(await clone.only()).toMatchObject({
    id: entry.id,
    frequency: 1,
    preventive_checks: ['We use pnpm'],
  });
});

test('a mute holds even if it came before the failure', async () => {
  const { entry } = await learned();
  const clone = new History();
  await apply(clone, { id: entry.id, muted: true });
  await clone.plans(3, ...LESSON);
  expect(await clone.check('yarn')).toEqual([]);
  expect(await clone.only()).toMatchObject({ kind: 'command', status: 'muted', frequency: 3 });
});

test('a lesson dropped from the list goes back to what was learned, or goes', async () => {
  const { history, entry } = await learned();
  const by_hand = {
    pattern: 'Force pushes lose work',
    triggers: ['command: git push  --force'],
    unless: ['--dry-run'],
  };
  await apply(history, { ...entry, pattern: 'No yarn here' }, by_hand);
  expect(await history.check('git push origin main --force')).toHaveLength(1);
  expect(await history.check('git push --force --dry-run')).toEqual([]);

  await apply(history);
  expect((await history.only()).pattern).toBe(entry.pattern);
});

test('only the entries that changed are prepared and written', async () => {
  const { service } = new History();
  const seen = [];
  const prepare = async (changed) => (seen.push(changed.map(({ pattern }) => pattern)), changed);
  const lessons = [{ pattern: 'One' }, { pattern: 'Two' }];
  await service.applyLessons({ lessons }, prepare);
  const next = [lessons[0], { pattern: 'Two', preventive_checks: ['Mend it'] }];

  expect(await service.applyLessons({ lessons: next }, prepare)).toBe(1);
  expect(seen).toEqual([['One', 'Two'], ['Two']]);
});

test("another project's lesson is refused, and nothing is written", async () => {
  const { history, entry } = await learned();
  const lessons = [{ pattern: 'First' }, entry];
  await expect(history.service.applyLessons({ project: 'blog', lessons })).rejects.toThrow(
    'another project',
  );
  expect(await history.service.list()).toHaveLength(1);
});
