import { describe, expect, test } from '@jest/globals';
import { fails, History, ok } from '../history.fixture';
import { MemoryPatternRepository } from '../repository/memory-pattern-repository';

describe('what the first release stored', () => {
  const released = (id, call, line, fix, more = {}) => ({
    terms: [],
    rank: 3,
    pattern: {
      ...{
        id,
        project: 'shop',
        kind: 'command',
        origin: 'observed',
        status: 'live',
        keywords: [],
        curation: {},
      },
      ...{
        frequency: 3,
        plans: 3,
        calls_lost: 3,
        failing_plans: 3,
        working_plans: 0,
        working_folders: [],
      },
      ...{
        regressed: false,
        warned_plans: 0,
        failed_after_warning: 0,
        historical_failures: [line],
      },
      ...{ first_seen_at: '2025-01-01T00:00:00.000Z', last_seen_at: '2025-01-01T00:00:00.000Z' },
      pattern: `\`${call}\` fails: ${line}`,
      preventive_checks: [`It worked after \`${fix}\` (in 3 of 3 plans)`],
      triggers: [`command:${call}`],
      fixes: [
        {
          key: fix,
          kind: 'first',
          text: fix,
          marks: [],
          plans: 3,
          suppresses: false,
          uncertain: false,
        },
      ],
      cause: {
        signature: '?',
        version: 1,
        line,
        call,
        subject: null,
        folder: '',
        setup: false,
        named: false,
        stands_alone: true,
      },
      ...more,
    },
  });
  const LINE = 'error: relation "a" already exists';

  test.each([
    ['npm install', {}, ['Run `npm install` before `make db` (it fails otherwise; 3 of 3 plans).']],
    ['dropdb shop', {}, []],
    [
      'dropdb shop',
      { approved: true },
      ['Run `dropdb shop` before `make db` (it fails otherwise; 3 of 3 plans).'],
    ],
  ])('with the fix %j and the curation %j teaches %j', async (fix, curation, taught) => {
    const repository = new MemoryPatternRepository();
    await repository.save(released('old', 'make db', LINE, fix, { curation }));
    const history = new History(repository);
    for (const matches of [await history.check('make db'), await history.brief()])
      expect(matches.flatMap(({ pattern }) => pattern.preventive_checks)).toEqual(taught);
    await history.plan(fails('make db', LINE));
    expect(await history.only()).toMatchObject({ id: 'old', plans: 4, curation });
  });

  test.each([
    [
      'yarn build',
      'pnpm build',
      'yarn',
      ['Use `pnpm`, not `yarn`, as in `pnpm build` (it fails otherwise; 1 of 3 plans).'],
    ],
    ['psql -c "select 1"', 'nc -z db 5432', 'psql', []],
    ['npm test', 'npm run typecheck', null, []],
  ])('as one plan’s stand-in for %j, %j is judged again', async (call, text, subject, taught) => {
    const entry = released('old', call, LINE, text);
    Object.assign(entry.pattern.cause, { subject, named: subject !== null });
    Object.assign(entry.pattern.fixes[0], { kind: 'instead', plans: 1 });
    const repository = new MemoryPatternRepository();
    await repository.save(entry);
    expect((await new History(repository).only()).preventive_checks).toEqual(taught);
  });

  test('in a lessons file keeps its mutes, and loses its harmful fixes', async () => {
    const history = new History();
    const entry = (id, call, more) => ({
      id,
      kind: 'command',
      pattern: `\`${call}\` fails: ${LINE}`,
      ...more,
    });
    const lessons = [
      entry('muted', 'make db', { muted: true }),
      entry('harmful', 'make seed', {
        triggers: ['command:make seed'],
        preventive_checks: ['It worked after `dropdb shop`'],
      }),
    ];
    await history.service.applyLessons({ project: 'shop', lessons });
    await history.plans(3, fails('make db', LINE), ok('make db LOCAL=1'));
    expect(await history.check('make db')).toEqual([]);
    expect(await history.service.get('muted')).toMatchObject({ status: 'muted', plans: 3 });
    expect(await history.check('make seed')).toMatchObject([
      { pattern: { preventive_checks: [] } },
    ]);
  });
});
