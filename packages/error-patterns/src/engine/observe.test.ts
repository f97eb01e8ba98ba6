import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { formatGuidance } from '../guidance/format-guidance';
import { call, edit, fails, History, notFound, ok } from '../history.fixture';
import { indexPattern } from './index-pattern';
import { MemoryPatternRepository } from '../repository/memory-pattern-repository';

const LESSON = [notFound('yarn build'), ok('cat package.json'), ok('pnpm build')];
const REJECTED = fails('git push', 'fatal: The current branch fix has no upstream branch.');

test('a failure is answered with how often it was seen and what worked next', async () => {
  const history = new History();
  expect((await history.plan(LESSON[0])).guidance.matches).toEqual([]);
  await history.plan(...LESSON);
  const said = formatGuidance((await history.plan(LESSON[0])).guidance);
  expect(said).toContain(
    '\n- Use `pnpm`, not `yarn`, as in `pnpm build` (not installed; 1 of 3 plans).',
  );
});

test('an action with a known id is not counted again', async () => {
  const history = new History();
  await history.plans(3, { ...LESSON[0], action_id: 'call 1' });
  expect(await history.only()).toMatchObject({ frequency: 1, plans: 1 });
});

test('a lesson blocks from the third plan with one fix, until it has long gone untested', async () => {
  const history = new History();
  const blocks = async () => (await history.check('yarn test'))[0].blocking;
  await history.plans(2, ...LESSON);
  expect(await blocks()).toBe(false);
  await history.plan(...LESSON);
  expect(await blocks()).toBe(true);
  await history.plans(20, ok('pnpm build'));
  expect(await blocks()).toBe(false);
  await history.plan(...LESSON);
  expect(await blocks()).toBe(true);
});

test('a test run is never blocked for being likely to be red', async () => {
  const history = new History();
  await history.plans(
    4,
    fails('npm test', 'Error: the heap is exhausted'),
    ok('WORKERS=1 npm test'),
  );
  expect(await history.check('npm test')).toMatchObject([{ blocking: false }]);
});

test('a success after the fix neither needs a warning nor retires the lesson', async () => {
  const history = new History();
  await history.plan(notFound('tox'), ok('pip install -r dev.txt'), ok('tox'));
  await history.plans(3, ok('pip install -r dev.txt'), ok('tox'));
  expect(await history.check('tox', history.plan_id)).toEqual([]);
  expect(await history.check('tox')).toHaveLength(1);

  await history.plan(ok('tox'), ok('tox'));
  expect(await history.only()).toMatchObject({ status: 'live', record: { failed: 1, worked: 1 } });
  await history.plan(ok('tox'));
  expect(await history.only()).toMatchObject({ status: 'retired' });
  await history.plan({ ...notFound('tox'), at: '2020-01-01T00:00:00Z' });
  expect(await history.only()).toMatchObject({ status: 'retired', regressed: false, frequency: 2 });
});

test('a lesson is shown once in a plan, and a failure after that is counted', async () => {
  const history = new History();
  await history.plan(...LESSON);
  const { id } = await history.only();
  const show = (plan_id, moment?) =>
    history.service.markShown({ plan_id, pattern_ids: [id, 'gone'], moment });

  expect([await show('plan 2', 'task'), await show('plan 2'), await show('heeded')]).toEqual([
    [id],
    [],
    [id],
  ]);
  expect([await show('plan 2', 'block'), await show('plan 2', 'block')]).toEqual([[id], []]);
  expect(await show('plan 1', 'failure')).toEqual([id]);
  await history.plan(LESSON[0], LESSON[0]);
  expect(await history.only()).toMatchObject({ warned_plans: 2, failed_after_warning: 1 });
  expect(
    (await history.service.evidence(id)).filter(({ event }) => event === 'failed'),
  ).toMatchObject([
    { plan_id: 'plan 1', at: '2026-01-01T01:00:00.000Z', count: 1 },
    { plan_id: 'plan 2', at: '2026-01-01T02:00:00.000Z', count: 2 },
  ]);
});

test('what a user typed on refusing a call waits for approval', async () => {
  const history = new History();
  await history.plan({
    command: 'git push -f',
    outcome: 'refused',
    output: 'Rejected. To tell you how to proceed, the user said:\nOpen a pull request',
  });
  expect(await history.check('git push')).toEqual([]);
  expect((await history.service.match('Open a pull request', { project: 'shop' })).matches).toEqual(
    [],
  );

  await history.service.approve((await history.service.report()).pending[0].id);
  expect((await history.check('git push'))[0].pattern.preventive_checks).toEqual([
    'The user said: Open a pull request',
  ]);
});

test('the report ranks by calls lost, merges spellings, and counts the rest', async () => {
  const history = new History();
  await history.plan(
    call('Read', { file_path: 'a.yml' }, 'File does not exist.'),
    call('Read', { file_path: 'a.yaml' }),
  );
  await history.plans(
    2,
    notFound('pytest'),
    fails('python -m pytest', 'python: No module named pytest'),
    ok('ls'),
    ok('tox'),
  );
  const echo = formatGuidance(await history.service.topLessons({ project: 'shop' }));
  await history.plan(
    fails('./ci.sh', echo),
    { command: 'sleep 9', outcome: 'refused' },
    { ...edit('a.ts'), outcome: 'failed', output: 'String to replace not found in file.' },
    notFound('cowsay'),
  );

  const { rows, set_aside } = await history.service.report({ project: 'shop' });
  expect(rows.map(({ cost, failing, fix }) => [cost, failing, fix])).toEqual([
    [10, ['pytest', 'python -m pytest'], 'Use `tox`, not `pytest` (not installed; 2 of 2 plans).'],
    [1, ['a.yml'], 'Use `a.yaml`, not `a.yml` (no such path; 1 plan).'],
  ]);
  expect(set_aside).toEqual({
    own_guidance: 1,
    cancelled: 1,
    edit_not_applied: 1,
    too_little_evidence: 1,
  });
});

test('a pattern filed by an earlier fingerprint keeps its id and its counts', async () => {
  const repository = new MemoryPatternRepository();
  const history = new History(repository);
  await history.plan(REJECTED);
  const stored = await history.only();
  await repository.delete(stored.id);
  await repository.save(
    indexPattern({ ...stored, id: 'old', cause: { ...stored.cause, version: 0, signature: '?' } }),
  );

  await history.plans(2, REJECTED);
  expect(await history.only()).toMatchObject({ id: 'old', frequency: 3, status: 'live' });
});

test('a check with nothing to say makes one read, and no check writes', async () => {
  const repository = new MemoryPatternRepository();
  const history = new History(repository);
  await history.plans(3, ...LESSON);
  const methods = Object.getOwnPropertyNames(MemoryPatternRepository.prototype).slice(1);
  const spies = methods.map((name) => jest.spyOn(repository, name));
  const calls = () => methods.flatMap((name, index) => spies[index].mock.calls.map(() => name));

  await history.check('git status && ls src');
  expect(calls()).toEqual(['findByTriggers']);
  await history.check('yarn');
  expect(new Set(calls())).toEqual(new Set(['findByTriggers', 'getNotes', 'latestPlanStarts']));
});

test('any action is taken without a fault', async () => {
  const word = fc.oneof(
    fc.string(),
    fc.constantFrom(
      'constructor',
      'cd',
      '&&',
      '|',
      'npm',
      'run',
      'python',
      '-m',
      'sed',
      '-i',
      '>',
      'a.py',
      '..',
      '/',
    ),
  );
  const action = fc.oneof(
    fc.record({
      command: fc.array(word).map((words) => `${words.join(' ')} x`),
      exit_code: fc.constantFrom(0, 1, null),
      output: word.map((name) => `sh: ${name}: not found`),
    }),
    fc.record({
      tool: fc.constantFrom('Edit', 'apply_patch', 'open', 'mine'),
      input: fc.anything(),
      outcome: fc.constantFrom('ok', 'failed', 'refused'),
      output: fc.string(),
    }),
  );
  const history = new History();
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 1, maxLength: 4 }), async (actions) => {
      expect((await history.plan(...actions)).outcome).toBeDefined();
      expect((await history.check(actions[0])).length).toBeLessThanOrEqual(5);
    }),
    { seed: 3, numRuns: 200 },
  );
});
