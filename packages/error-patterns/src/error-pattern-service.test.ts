import { expect, test } from '@jest/globals';
import { ErrorPatternService } from './error-pattern-service';
import { History, notFound, ok } from './history.fixture';

test.each([
  ['pattern must not be blank', (service) => service.recordFailure({ pattern: ' ', failure: 'x' })],
  ['failure is required', (service) => service.recordFailure({ pattern: 'x' })],
  [
    'triggers.0 must start with command:',
    (service) => service.add({ pattern: 'x', triggers: ['ls'] }),
  ],
  ['text must be text, not 3', (service) => service.match(3)],
  ['limit must be at least 1', (service) => service.topLessons({ limit: 0 })],
  ['command is required', (service) => service.observe({ exit_code: 1 })],
  ['edit has no field "frequency"', (service) => service.edit('a', { frequency: 9 })],
  ['No pattern has the id "a"', (service) => service.mute('a')],
])('refuses with: %s', async (message, attempt) => {
  const service = new ErrorPatternService();
  await expect(attempt(service)).rejects.toThrow(message);
  expect(await service.list()).toEqual([]);
});

test("a project sees its own patterns and those of none, and no other's", async () => {
  const service = new ErrorPatternService();
  for (const project of ['shop', 'blog', undefined])
    await service.add({ project, pattern: 'Cache stampede' });
  const owners = async (project?) =>
    (await service.match('a cache stampede', { project })).matches
      .map(({ pattern }) => pattern.project)
      .sort();

  expect(await owners('shop')).toEqual([null, 'shop']);
  expect(await owners()).toEqual([null]);
  expect(await service.statistics()).toMatchObject({ total_patterns: 3, total_failures: 0 });
});

test('failures recorded at once are all counted', async () => {
  const service = new ErrorPatternService();
  await Promise.all(
    Array.from({ length: 30 }, (_, index) =>
      service.recordFailure({ pattern: 'Race', failure: `${index}` }),
    ),
  );
  expect(await service.list()).toMatchObject([{ frequency: 30 }]);
});

test('an edit outlasts learning, and a mute can be lifted', async () => {
  const history = new History();
  await history.plan(notFound('yarn build'));
  const id = await history.service.resolve((await history.only()).id.slice(0, 4));
  await history.service.edit(id, { preventive_checks: ['Use pnpm'] });
  await history.service.mute(id);
  await history.plan(notFound('yarn build'), ok('npm run build'));
  expect(await history.check('yarn')).toEqual([]);

  expect(await history.service.mute(id, false)).toMatchObject({
    status: 'live',
    frequency: 2,
    preventive_checks: ['Use pnpm'],
  });
});

test('a correction is told to later plans before cheaper lessons', async () => {
  const history = new History();
  await history.plan(notFound('yarn build'), ok('pnpm build'));
  await history.service.recordFailure({
    project: 'shop',
    origin: 'correction',
    pattern: 'Which database?',
    failure: 'Chose MongoDB',
    preventive_checks: ['Use PostgreSQL'],
  });
  expect(await history.service.topLessons({ project: 'shop', limit: 1 })).toMatchObject({
    preventive_checks: ['Use PostgreSQL'],
    omitted: 1,
  });
});
