import { expect, test } from '@jest/globals';
import { describeEngines, useEngine } from '../conformance/engines.fixture';
import { aDraft, exportText, recordPlan, services } from '../conformance/history.fixture';
import { anAction, day } from '../plans/records.fixture';

const sqlite = useEngine('SQLite');
const yarn = { project: 'shop', command: 'yarn build' };

describeEngines('Import', (engine) => {
  test('moves everything there and back, byte for byte, and adds nothing the second time', async () => {
    const [source, middle, target] = [
      await sqlite.open(),
      await engine.open(),
      await sqlite.open(),
    ];
    const [first] = await recordPlan(source, 'one', { says: 'nul \0, half \ud83d, 語 \u2028' });
    await recordPlan(source, 'two');
    await services(source).decisions.correct({
      decision_id: first.decision_id,
      mode: 'revert',
      guidance: 'Use pnpm',
    });
    // More than a page, all at one time.
    for (let index = 0; index < 450; index++)
      await source.plans.addAction(anAction({ action_id: `call ${450 - index}` }));
    const text = await exportText(source);

    const added = await middle.import([text]);
    await target.import([await exportText(middle)]);

    expect(added).toMatchObject({
      plans: 2,
      decisions: 5,
      actions: 454,
      patterns: 1,
      projects: ['shop'],
    });
    expect(await exportText(target)).toBe(text);
    expect(await middle.import([text])).toMatchObject({ records: 0, unchanged: added.records });
    expect(await services(middle).decisions.context(first.decision_id)).toEqual(
      await services(source).decisions.context(first.decision_id),
    );
    expect((await services(middle).patterns.check(yarn)).matches).toHaveLength(1);
  });

  test('counts what two stores learned as if one had seen it all', async () => {
    const [ours, theirs, whole] = [await engine.open(), await sqlite.open(), await sqlite.open()];
    const plans = { both: [ours, theirs], a: [ours], b: [theirs], c: [theirs] };
    for (const [index, [plan_id, stores]] of Object.entries(plans).entries())
      for (const store of [...stores, whole])
        await recordPlan(store, plan_id, { at: day(index + 1) });
    const figures = async (store) => {
      const [{ historical_failures, ...pattern }] = await services(store).patterns.list();
      return pattern;
    };

    for (let round = 0; round < 2; round++) {
      await ours.import([await exportText(theirs)]);
      await theirs.import([await exportText(ours)]);
      expect(await figures(ours)).toEqual(await figures(whole));
      expect(await figures(theirs)).toEqual(await figures(whole));
    }
  });

  test('adds up failures that name no plan, once', async () => {
    const [ours, theirs] = [await engine.open(), await sqlite.open()];
    const fail = (store) =>
      services(store).patterns.recordFailure({ pattern: 'Port taken', failure: 'EADDRINUSE' });
    await fail(ours);
    await new Promise((done) => setTimeout(done, 5));
    for (const store of [ours, theirs, theirs, theirs]) await fail(store);

    for (const frequency of [5, 6]) {
      await ours.import([await exportText(theirs)]);
      await theirs.import([await exportText(ours)]);
      for (const store of [ours, theirs])
        expect(await services(store).patterns.list()).toMatchObject([{ frequency }]);
      await fail(theirs);
    }
  });

  test('joins two copies of a plan that went different ways', async () => {
    const [ours, theirs] = [await engine.open(), await sqlite.open()];
    const [, second] = await recordPlan(theirs, 'plan');
    await ours.import([await exportText(theirs)]);
    await services(ours).decisions.record(aDraft({ chosen_option: 'ours' }));
    await services(theirs).decisions.correct({
      decision_id: second.decision_id,
      mode: 'revert',
      guidance: 'theirs',
    });

    await ours.import([await exportText(theirs)]);

    const list = await services(ours).decisions.list('plan');
    expect(list.map((one) => [one.sequence_number, one.chosen_option, one.superseded_by])).toEqual([
      [1, 'yarn build', null],
      [2, 'pnpm build', list[3].decision_id],
      [3, 'ours', null],
      [4, 'theirs', null],
    ]);
  });

  test('of a faulty export names the line and stores nothing', async () => {
    const [source, target] = [await sqlite.open(), await engine.open()];
    await recordPlan(source, 'plan');
    const [text, empty] = [await exportText(source), await exportText(target)];
    const lines = text.trimEnd().split('\n');

    for (const [input, cause] of [
      ['', 'line 1: this is empty'],
      ['{"name":"package"}\n', 'line 1: this is not a file that'],
      ['x'.repeat(5000), 'line 1: this is not a file that'],
      [Buffer.from(`\ufeff${text}`, 'utf16le'), 'not UTF-8 text'],
      [text.replace('"version":2', '"version":3'), 'format version 3'],
      [text.slice(0, -60), `line ${lines.length - 1}: this is not valid JSON`],
      [lines.slice(0, -1).join('\n'), 'it was cut short'],
      [lines.toSpliced(2, 1).join('\n'), `should hold ${lines.length - 2} records`],
      [text.replace('"imported":false', '"imported":0'), 'line 2: imported must be true or false'],
      [text.replace('"type":"plan"', '"type":"plot"'), 'line 2: type must be'],
      [text + lines[1], 'after the end'],
    ]) {
      await expect(target.import([input], { name: 'team.jsonl' })).rejects.toThrow(cause);
    }
    expect(await exportText(target)).toBe(empty);
  });
});

test('An export is read alike with CRLF, a byte-order mark, blank lines, and in any chunks', async () => {
  const [source, target] = [await sqlite.open(), await sqlite.open()];
  await recordPlan(source, 'plan', { says: '語😀' });
  const text = await exportText(source);
  const saved = Buffer.from(`\ufeff${text.trimEnd().replaceAll('\n', '\r\n\r\n')}`);

  await target.import(Array.from(saved, (byte) => Uint8Array.of(byte)));

  expect(await exportText(target)).toBe(text);
});
