import { ErrorPatternService, MemoryPatternRepository } from '@hardwon/error-patterns';
import { expect, test } from '@jest/globals';
import { describeConformance, describeEngines } from '../conformance/engines.fixture';

const sources = { memory: () => new MemoryPatternRepository(), stored: (store) => store.patterns };
const template = await new ErrorPatternService().add({ pattern: 'Disk fills up' });
const day = (number) => `2026-03-${String(number).padStart(2, '0')}T00:00:00.000Z`;
const ids = (patterns) => patterns.map(({ id }) => id);

const save = (repository, id, { terms = [], rank = 0, ...fields } = {}) =>
  repository.exclusively(fields.project ?? null, () =>
    repository.save({ pattern: { ...template, id, ...fields }, terms, rank }),
  );

describeConformance('A pattern repository', sources, (create) => {
  test('gives back any text as it was saved, in a copy of its own', async () => {
    const repository = await create();
    const pattern = 'nul \0, lone \ud800, 日本語';
    await save(repository, 'a', { pattern, triggers: [pattern], terms: [pattern] });
    (await repository.get(['a']))[0].keywords.push('changed');

    expect(await repository.get(['a', 'a', 'none'])).toEqual([
      { ...template, id: 'a', pattern, triggers: [pattern] },
    ]);
    expect(await repository.findByTerms(null, [pattern], 5)).toEqual([
      { term: pattern, pattern_id: 'a' },
    ]);
  });

  test('lists by project, by the start of an id, and by being shared', async () => {
    const repository = await create();
    await save(repository, 'ab', { project: 'shop', curation: { shared: true } });
    await save(repository, 'ac', { project: 'blog' });
    await save(repository, 'b');

    expect(ids(await repository.list())).toEqual(['ab', 'ac', 'b']);
    expect(ids(await repository.list({ project: 'shop' }))).toEqual(['ab', 'b']);
    expect(ids(await repository.list({ id_prefix: 'a' }))).toEqual(['ab', 'ac']);
    expect(ids(await repository.list({ id_prefix: '%' }))).toEqual([]);
    expect(ids(await repository.list({ shared: true }))).toEqual(['ab']);
  });

  test('finds by trigger as a pattern changes, each once and within the limit', async () => {
    const repository = await create();
    const find = async (triggers, live_only = true, limit = 9) =>
      ids(await repository.findByTriggers('shop', triggers, { live_only, limit })).sort();
    await save(repository, 'a', { project: 'shop', triggers: ['x', 'y'] });
    await save(repository, 'b', { triggers: ['x'] });
    await save(repository, 'c', { project: 'blog', triggers: ['x'] });
    expect(await find(['x', 'y'])).toEqual(['a', 'b']);
    expect(await find(['x'], true, 1)).toHaveLength(1);
    expect(await find([])).toEqual([]);

    await save(repository, 'a', { project: 'shop', triggers: ['y', 'z'], status: 'retired' });
    expect(await find(['x', 'y', 'z'])).toEqual(['b']);
    expect(await find(['x'], false)).toEqual(['b']);
    expect(await find(['z'], false)).toEqual(['a']);
  });

  test('keeps the counts of terms in step with saves and deletes', async () => {
    const repository = await create();
    const count = async () => {
      const { total, frequencies } = await repository.countTerms('shop', ['x', 'y', 'z']);
      return { total, ...Object.fromEntries(frequencies) };
    };
    await save(repository, 'a', { project: 'shop', terms: ['x', 'y'] });
    await save(repository, 'b', { terms: ['x'] });
    await save(repository, 'c', { project: 'blog', terms: ['x'] });
    expect(await count()).toEqual({ total: 2, x: 2, y: 1 });
    expect(await repository.findByTerms('shop', ['x', 'y'], 2)).toHaveLength(2);

    await save(repository, 'a', { project: 'shop', terms: ['x', 'z'] });
    expect(await repository.exclusively(null, () => repository.delete('b'))).toBe(true);
    expect(await repository.exclusively(null, () => repository.delete('b'))).toBe(false);
    expect(await count()).toEqual({ total: 1, x: 1, z: 1 });
    expect(await repository.findByTerms('shop', ['y'], 9)).toEqual([]);
  });

  test('ranks the patterns that a project sees', async () => {
    const repository = await create();
    await save(repository, 'low', { project: 'shop', rank: 0.5 });
    await save(repository, 'unranked', { project: 'shop' });
    await save(repository, 'everywhere', { rank: 2 });
    await save(repository, 'high', { project: 'shop', rank: 7 });
    await save(repository, 'elsewhere', { project: 'blog', rank: 9 });

    expect(ids(await repository.top('shop', 9))).toEqual(['high', 'everywhere', 'low']);
    expect(ids(await repository.top('shop', 1))).toEqual(['high']);
    expect(ids(await repository.top(null, 9))).toEqual(['everywhere']);
  });

  test('keeps one row of evidence for an event in a plan, until its pattern goes', async () => {
    const repository = await create();
    const first = {
      pattern_id: 'a',
      plan_id: 'p',
      event: 'failed',
      at: day(2),
      count: 1,
      action_id: null,
      detail: 'make',
    };
    const earlier = { ...first, plan_id: 'q', at: day(1) };
    await save(repository, 'a');

    expect(await repository.addEvidence(first)).toBe(true);
    expect(await repository.addEvidence({ ...first, at: day(3), detail: 'again' })).toBe(false);
    expect(await repository.addEvidence(earlier)).toBe(true);
    expect(await repository.listEvidence('a')).toEqual([earlier, { ...first, count: 2 }]);
    expect(await repository.listEvidence('a', 'q')).toEqual([earlier]);
    await repository.exclusively(null, () => repository.delete('a'));
    expect(await repository.listEvidence('a')).toEqual([]);
  });

  test("keeps each project's notes, claims and tallies apart", async () => {
    const repository = await create();
    const notes = { project: null, plan_id: 'p', started_at: day(1), state: { calls: 1 } };
    await repository.saveNotes({ ...notes, state: {} });
    await repository.saveNotes(notes);
    await repository.saveNotes({ ...notes, plan_id: 'q', started_at: day(3) });
    await repository.saveNotes({ ...notes, project: 'shop', started_at: day(4) });
    await repository.addSetAside('shop', 'unclear');
    await repository.replaceSetAside('shop', { red_test: 1 });
    for (const project of ['shop', null]) await repository.addSetAside(project, 'red_test');

    for (const digest of ['old', 'new']) await repository.saveLessonsDigest('shop', digest);

    expect(await repository.getLessonsDigest('shop')).toBe('new');
    expect(await repository.getLessonsDigest(null)).toBeUndefined();
    expect(await repository.getNotes(null, 'p')).toEqual(notes);
    expect(await repository.getNotes('blog', 'p')).toBeUndefined();
    expect(await repository.latestPlanStarts(null, 9)).toEqual([day(3), day(1)]);
    expect(await repository.claimAction('shop', 'p', 'call')).toBe(true);
    expect(await repository.claimAction('shop', 'q', 'call')).toBe(false);
    expect(await repository.claimAction('blog', 'p', 'call')).toBe(true);
    expect(await repository.countSetAside({ project: 'shop' })).toEqual({ red_test: 2 });
    expect(await repository.countSetAside()).toEqual({ red_test: 3 });
  });

  test('carries a lesson from one service to the next', async () => {
    const repository = await create();
    const service = () => new ErrorPatternService({ repository });
    const plan = { project: 'shop', plan_id: 'first' };
    const output = 'bash: line 1: yarn: command not found';
    await service().observe({ ...plan, command: 'yarn build', exit_code: 127, output });
    await service().observe({ ...plan, command: 'pnpm build', exit_code: 0 });

    const expected = ['Use `pnpm`, not `yarn`, as in `pnpm build` (not installed; 1 plan).'];
    const guidance = await service().check({ project: 'shop', command: 'yarn lint' });
    expect(guidance.preventive_checks).toEqual(expected);
    expect((await service().topLessons(plan)).preventive_checks).toEqual(expected);
  });
});

describeEngines('Many writers of one pattern', (engine) => {
  test('lose no count, and only one of them is first to show it', async () => {
    const location = await engine.newLocation();
    const services = [];
    for (let writer = 0; writer < 4; writer++)
      services.push(
        new ErrorPatternService({ repository: (await engine.open(location)).patterns }),
      );
    const failure = { command: 'yarn', exit_code: 127, output: 'sh: 1: yarn: not found' };
    await Promise.all(
      services.flatMap((service) =>
        ['a', 'b', 'c', 'd', 'e'].map((plan_id) => service.observe({ plan_id, ...failure })),
      ),
    );

    const [pattern] = await services[0].list();
    expect(pattern).toMatchObject({ frequency: 20, plans: 5 });
    const shown = { plan_id: 'later', pattern_ids: [pattern.id] };
    const firsts = await Promise.all(services.map((service) => service.markShown(shown)));
    expect(firsts.flat()).toEqual([pattern.id]);
  });
});
