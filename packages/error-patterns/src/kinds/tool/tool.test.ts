import { describe, expect, test } from '@jest/globals';
import { call, History } from '../../history.fixture';
import { by, lookUp, opening } from './users.fixture';

describe('what a lesson says', () => {
  test.each([
    [
      { name: 'Ada Byron', dob: '10/12/1815', card: '4242' },
      'Error: Invalid dob "10/12/1815" for Ada Byron <ada@example.com>; expected YYYY-MM-DD',
      { dob: '1815-12-10' },
      'Use `t(dob="YYYY-MM-DD")`, not `t(dob="<digits>/<digits>/<digits>")` (`Invalid dob … for …; expected YYYY-MM-DD`; 1 plan).',
    ],
    [
      { region: 'eu' },
      'Unknown region "eu". Valid regions: eu-west-3, us-east-1',
      { region: 'eu-west-3' },
      'Use `t(region="eu-west-3")`, not `t(region="<text>")` (`Unknown region …. Valid regions: eu-west-3, us-east-1`; 1 plan).',
    ],
    [
      { id: '77' },
      'No ticket 77. Ids look like TCK-123',
      { id: 'TCK-77' },
      'Use `t(id="TCK-<digits>")`, not `t(id="<digits>")` (`No ticket …. Ids look like …`; 1 plan).',
    ],
    [
      { id: '77' },
      'No ticket 77. Did you mean ACME-77?',
      { id: 'ACME-77' },
      'Use `t(id="<CAPITALS>-<digits>")`, not `t(id="<digits>")` (`No ticket …. Did you mean …?`; 1 plan).',
    ],
    [
      { count: '3' },
      'Invalid input for tool t: Type validation failed: Value: {"count":"3"}.\nError message: [\n  {\n "path": [\n "count"\n ],\n "message": "Invalid input: expected number, received string"\n }\n]',
      { count: 3 },
      'Use `t(count=<whole number>)`, not `t(count="<digits>")` (`count: Invalid input: expected number, received string`; 1 plan).',
    ],
    [
      { q: 'rash', top: 5 },
      'Bad request',
      { top: undefined, limit: 5 },
      'Use `t(limit=<whole number>)`, not `t(top=<whole number>)` (`Bad request`; 1 plan).',
    ],
    [
      { q: 'rash', note: 'for Ada' },
      'Unexpected parameter note',
      { note: undefined },
      'Don\'t call `t(note="<text>")`: leave that out (`Unexpected parameter note`; 1 plan).',
    ],
    [
      { q: 'rash' },
      'city is required',
      { city: 'Lyon' },
      'Use `t(city="<text>")` (`city is required`; 1 plan).',
    ],
  ])('after %j', async (input, error, change, lesson) => {
    const history = new History();
    await history.plan(call('t', input, error), call('t', { ...input, ...change }));
    expect(await opening(history)).toEqual([`- ${lesson}`]);
  });

  test("a value is quoted if the tool's schema names it", async () => {
    const history = new History();
    const input_schema = { properties: { speed: { enum: ['express', 'ground'] } } };
    await history.plan(call('ship', { speed: 'fast' }, 'Bad speed'), {
      ...call('ship', { speed: 'express' }),
      input_schema,
    });
    expect((await opening(history))[0]).toContain(
      'Use `ship(speed="express")`, not `ship(speed="<text>")`',
    );
  });

  test('a value, and an error in any language, are quoted once three different users agree', async () => {
    const history = new History();
    const slip = [
      call('ship', { speed: 'fast' }, 'Vitesse inconnue : fast'),
      call('ship', { speed: 'express' }),
    ];
    for (const user of ['ada', 'ada', 'bob', 'ada']) await history.plan(...by(user, ...slip));
    expect(JSON.stringify(await history.service.list())).not.toMatch(/fast|express|Vitesse/);
    await history.plan(...by('cyd', ...slip));
    expect((await opening(history))[0]).toContain(
      'Use `ship(speed="express")`, not `ship(speed="fast")` (`Vitesse inconnue : …`',
    );
  });

  test("a coding agent's own tool is quoted, and needs no fix", async () => {
    const history = new History();
    await history.plans(2, call('Skill', { skill: 'commit' }, 'Unknown skill: commit'));
    expect(await opening(history)).toEqual([
      '- Don\'t call `Skill(skill="commit")` (`Unknown skill: commit`; 2 plans).',
    ]);
    expect(await history.check({ tool: 'Skill', input: { skill: 'commit' } })).toHaveLength(1);
    expect(await history.check({ tool: 'Skill', input: { skill: 'review' } })).toEqual([]);
  });

  test("an app's file tool has no path quoted", async () => {
    const history = new History();
    await history.plans(3, {
      ...call('read_file', { path: 'ada/tax.pdf' }, 'No such file: ada/tax.pdf'),
      input_schema: {},
    });
    expect((await history.only()).pattern).toBe('`read_file` fails: `No such file: …`');
  });

  test("a file tool's misnamed argument is learned", async () => {
    const history = new History();
    const error = 'InputValidationError: Grep failed: An unexpected parameter `query` was provided';
    await history.plan(call('Grep', { query: 'a' }, error), call('Grep', { pattern: 'a' }));
    expect(await history.check({ tool: 'Grep', input: { query: 'b' } })).toHaveLength(1);
    expect(await history.check({ tool: 'Grep', input: { pattern: 'b' } })).toEqual([]);
  });
});

test.each([true, false])(
  'twenty users make one lesson, which fits a new id (user ids: %p)',
  async (known) => {
    const history = new History();
    for (let user = 0; user < 20; user++) {
      await history.plan(call('get_order', { id: `ORD-${user}` }));
      await history.plan(...by(known ? `user ${user}` : undefined, ...lookUp(String(990 + user))));
    }
    expect((await history.only()).preventive_checks).toEqual([
      'Use `get_order(id="ORD-<digits>")`, not `get_order(id="<digits>")` (`Order … not found`; 20 of 20 plans).',
    ]);
    expect(await history.check({ tool: 'get_order', input: { id: '5' } })).toHaveLength(1);
    expect(await history.check({ tool: 'get_order', input: { id: 'ORD-5' } })).toEqual([]);
  },
);

test("users' own typos teach nothing", async () => {
  const history = new History();
  for (let user = 0; user < 6; user++) {
    const [wrong, right] = [`ORD-1${user}`, `ORD-2${user}`];
    await history.plan(
      ...by(
        `user ${user}`,
        call('get', { id: wrong }, `No order ${wrong}`),
        call('get', { id: right }),
      ),
    );
    expect(await opening(history)).toEqual([]);
  }
});

describe('a warning at the call', () => {
  test.each([
    [
      { q: 'a', sort: 'recent' },
      'Invalid sort "recent"',
      { q: 'a', sort: 'date' },
      { q: 'b', sort: 'recent' },
    ],
    [{ q: 'a', top: 5 }, 'Unknown parameter: top', { q: 'a', limit: 5 }, { q: 'b', top: 9 }],
    [
      { q: 'a', limit: 500 },
      'limit must be at most 100',
      { q: 'a', limit: 100 },
      { q: 'b', limit: 500 },
    ],
    [{ q: 'a' }, 'region is required', { q: 'a', region: 'eu' }, { q: 'b' }],
  ])('given %j and answering %j is learned from', async (input, error, mended, again) => {
    const history = new History();
    await history.plan(call('search', input, error), call('search', mended));
    const [match] = await history.check({ tool: 'search', input: again });
    expect(match.pattern.preventive_checks[0]).toMatch(/^Use `search/);
    expect(await history.check({ tool: 'search', input: { ...mended, q: 'c' } })).toEqual([]);
    expect(await history.check({ tool: 'other', input: again })).toEqual([]);
  });

  test('is blamed for the one argument that its fix changed', async () => {
    const history = new History();
    for (const id of [1, 2])
      await history.plan(
        call('ship', { id, by: 'air' }, 'HTTP 403'),
        call('ship', { id, by: 'sea' }),
      );
    expect(await history.check({ tool: 'ship', input: { id: 3, by: 'air' } })).toHaveLength(1);
    expect(await history.check({ tool: 'ship', input: { id: 3, by: 'rail' } })).toEqual([]);
  });

  test('teaches nothing by failing and then working unchanged', async () => {
    const history = new History();
    await history.plans(4, call('ping', {}, 'Timed out'), call('ping', {}));
    expect(await history.check({ tool: 'ping', input: {} })).toEqual([]);
  });
});
