import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ExecutePhaseDecisionHook } from '@hardwon/decision-hooks';
import { expect, test } from '@jest/globals';
import { holdSqlite } from '../sqlite/driver.fixture';
import { describeEngines, useEngine } from '../conformance/engines.fixture';
import { aDraft, exportText, message, recordPlan, services } from '../conformance/history.fixture';
import { queryPostgres } from '../../../../tools/postgres/server';
import { anAction } from '../plans/records.fixture';

const SECRET = 'Quokka"Zebu\\Narwhal';
const PIECES = /quokka|zebu|narwhal/i;

describeEngines('Forget', (engine) => {
  /** The bytes of the store's files while it is open, in which a deleted row would still show. */
  async function bytesOnDisk(location) {
    let folder = dirname(location);
    if (engine.name === 'PostgreSQL') {
      await queryPostgres(location, 'checkpoint');
      const [{ oid }] = await queryPostgres(
        location,
        'select oid from pg_database where datname = current_database()',
      );
      folder = join(engine.server().data, 'base', String(oid));
    }
    return readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join();
  }

  test('erases a text that lies across two pieces of a growing string', async () => {
    const store = await engine.open(await engine.newLocation());
    const { decisions } = services(store);
    const start = '.'.repeat(600);
    let last;
    for (const end of ['Ada', 'Ada Lovelace', 'Ada Lovelace wrote'])
      last = await decisions.record(aDraft({ context_data: start + end }));
    await store.forget({ text: 'Ada Lovelace' });

    const { context_data } = await decisions.context(last.decision_id);
    expect(context_data).toMatch(/^\.{600}FORGOTTEN_\w+ wrote$/);
    expect(await exportText(store)).not.toContain('Lovelace');
  });

  test("erases all of one user's plans, and no other's", async () => {
    const store = await engine.open();
    for (const [plan_id, user_id] of [
      ['a1', 'ann'],
      ['a2', 'ann'],
      ['b1', 'bob'],
    ]) {
      await recordPlan(store, plan_id, { says: `${user_id}-wrote-this` });
      await store.plans.savePlan({ ...(await store.plans.getPlan(plan_id)), user_id });
    }

    expect(await store.forget({ user_id: 'ann' })).toMatchObject({ plans: 2 });
    expect(await exportText(store)).not.toMatch(/ann-wrote|"ann"|"a1"|"a2"/);
    expect(await exportText(store)).toContain('bob-wrote');
    expect(await store.forget({ user_id: 'ann' })).toMatchObject({ plans: 0 });
    expect(await store.verify()).toEqual([]);
  });

  test.each(['command', 'Content', 'assist'])('refuses %s, as too common', async (text) => {
    const store = await engine.open();
    await recordPlan(store, 'plan');
    const before = await exportText(store);

    await expect(store.forget({ text })).rejects.toThrow('too common');
    expect(await exportText(store)).toBe(before);
  });

  test('remembers what it removed without keeping it, and so does an export', async () => {
    const source = await engine.open();
    for (const plan_id of ['gone', 'old']) await recordPlan(source, plan_id);
    const [{ action_id, at }] = await source.plans.listActions('gone');
    await source.forget({ plan_id: 'gone' });
    await source.prune({ before: new Date('2999') });
    await source.forget({ text: 'Ada "A" Lovelace' });
    const store = await engine.open();
    await store.import([await exportText(source)]);

    const { has, redact } = store.erased();
    const later = '2999-01-01T00:00:00.000Z';
    expect(await has({ plan_id: 'gone', at: later })).toBe(true);
    expect(await has({ plan_id: 'resumed', action_id, at })).toBe(true);
    expect(await has({ plan_id: 'old', at })).toBe(true);
    expect(await has({ plan_id: 'old', action_id: 'new', at: later })).toBe(false);
    expect(await redact(['by ada \\"a\\" lovelace.'])).toEqual([
      expect.stringMatching(/^by FORGOTTEN_\w+\.$/),
    ]);
    expect(await exportText(store)).not.toMatch(/lovelace|gone/i);
  });

  test('erases a text from every record, term and page, and leaves the rest readable', async () => {
    const location = await engine.newLocation();
    const store = await engine.open(location);
    const { decisions, patterns } = services(store);
    const [, last] = await recordPlan(store, `plan ${SECRET}`, {
      says: `key=${SECRET}`,
      project: `shop ${SECRET}`,
    });
    await decisions.record(
      aDraft({
        key: SECRET,
        question: SECRET,
        chosen_option: SECRET.toUpperCase(),
        rationale: encodeURIComponent(SECRET),
        alternatives_considered: [JSON.stringify({ token: SECRET })],
        relevant_resources: [SECRET],
        guidance: { shown: [SECRET] },
        context_data: { [SECRET]: [message(SECRET)] },
      }),
    );
    await store.plans.addAction(
      anAction({ command: SECRET, cwd: SECRET, tool: SECRET, input: { [SECRET]: SECRET } }),
    );
    await patterns.recordFailure({
      pattern: `The registry rejects the token ${SECRET}`,
      failure: SECRET,
      preventive_checks: [`Rotate ${SECRET}`],
    });
    await patterns.observe({
      plan_id: 'other',
      command: `deploy '${SECRET}'`,
      exit_code: 127,
      output: 'sh: deploy: command not found',
    });
    const all = await exportText(store);
    expect(await bytesOnDisk(location)).toMatch(PIECES);

    const rehearsed = await store.forget({ text: SECRET, dry_run: true });
    expect(await exportText(store)).toBe(all);
    expect(await store.forget({ text: SECRET })).toEqual(rehearsed);

    expect((await exportText(store)).split('\n').filter((line) => PIECES.test(line))).toEqual([]);
    expect((await bytesOnDisk(location)).match(PIECES)?.[0]).toBeUndefined();
    const { context_data } = await decisions.context(last.decision_id);
    expect(context_data.messages[2].content).toMatch(
      /^plan FORGOTTEN_\w+ key=FORGOTTEN_\w+ pnpm build/,
    );
    const [{ plan_id }] = await store.plans.listPlans();
    expect(await decisions.list(plan_id)).toHaveLength(2);
    expect((await patterns.match('the registry rejects my token')).matches).toHaveLength(1);
    expect(await store.verify()).toEqual([]);
  });

  test.each(['failed', 'shown', 'execute', '2026'])(
    'of "%s" leaves our own words alone',
    async (text) => {
      const [store, copy] = [await engine.open(), await engine.open(':memory:')];
      await recordPlan(store, 'plan');
      await services(store).decisions.record(aDraft({ guidance: { shown: [text] } }));
      await store.forget({ text });

      expect(await copy.import([await exportText(store)])).toMatchObject({
        decisions: 3,
        patterns: 1,
      });
    },
  );

  test('stops a replay at the step whose result held the text', async () => {
    const store = await engine.open();
    const run = (question, result) =>
      new ExecutePhaseDecisionHook({ recorder: services(store).decisions, plan_id: 'plan' }).decide(
        { decision_type: 'tool_invocation', question },
        () => ({ chosen_option: 'read', result }),
      );
    await run('Which token?', { lines: [message(SECRET), message('more')] });
    await run('Which port?', { lines: [message('8080')] });
    await store.forget({ text: SECRET });

    await expect(run('Which token?', null)).rejects.toMatchObject({ code: 'not_replayable' });
    expect((await run('Which port?', null)).result).toEqual({ lines: [message('8080')] });
  });

  test('erases a plan, and takes back what it taught', async () => {
    const location = await engine.newLocation();
    const [store, without] = [await engine.open(location), await engine.open(':memory:')];
    const { patterns } = services(store);
    for (const target of [store, without]) await recordPlan(target, 'public');
    await recordPlan(store, 'quokka', { says: 'zebu' });
    for (const [command, exit_code, output] of [
      ['yarn build narwhal', 127, 'narwhal.sh: yarn: command not found'],
      ['pnpm build narwhal', 0, ''],
    ])
      await patterns.observe({ project: 'shop', plan_id: 'quokka', command, exit_code, output });
    await patterns.recordFailure({
      plan_id: 'quokka',
      pattern: 'The narwhal is offline',
      failure: 'timeout',
    });

    expect(await store.forget({ plan_id: 'quokka' })).toMatchObject({
      plans: 1,
      decisions: 2,
      actions: 2,
      patterns: 2,
    });

    expect((await exportText(store)).split('\n').filter((line) => PIECES.test(line))).toEqual([]);
    expect((await bytesOnDisk(location)).match(PIECES)?.[0]).toBeUndefined();
    const [{ frequency, plans, status }] = await services(without).patterns.list();
    expect(await patterns.list()).toMatchObject([{ frequency, plans, status }]);
    expect(await store.verify()).toEqual([]);
    await expect(store.forget({ plan_id: 'quokka' })).rejects.toMatchObject({ code: 'not_found' });
  });
});

const sqlite = useEngine('SQLite');

test('Forget says so when a reader keeps old pages in the log, and finishes when run again', async () => {
  const location = await sqlite.newLocation();
  const store = await sqlite.open(location, { timeout_ms: 100 });
  await recordPlan(store, 'plan', { says: SECRET });
  const reader = holdSqlite(location, 'begin; select count(*) from plans');

  await expect(store.forget({ text: SECRET })).rejects.toThrow('its log keeps old copies');
  reader.close();
  await store.forget({ text: SECRET });
  expect(readFileSync(`${location}-wal`, 'latin1') + readFileSync(location, 'latin1')).not.toMatch(
    PIECES,
  );
});

test.each([
  { text: 'abc' },
  { text: ' '.repeat(9) },
  { text: 'forgot' },
  { text: 'x'.repeat(8001) },
  {},
])('Forget refuses request %#', async (request) => {
  await expect((await sqlite.open()).forget(request)).rejects.toMatchObject({ code: 'validation' });
});

test('Forget takes the longest text that it allows, in any script', async () => {
  const store = await sqlite.open();
  const text = '語\n'.repeat(4000);
  await store.plans.addAction(anAction({ output: `<${text}>` }));
  await store.forget({ text });

  expect((await store.plans.getAction('call')).output).toMatch(/^<FORGOTTEN_\w+>$/);
});
