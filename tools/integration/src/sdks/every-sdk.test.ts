import assert from 'node:assert/strict';
import { PassThrough } from 'node:stream';
import { describe, test } from 'node:test';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { createLoop } from '@hardwon/integrations';
import { openStore } from '@hardwon/store';
import * as z from 'zod';
import { AGENTS, TASK } from './agents';
import { assertEachExtendsTheLast } from './prefixes';
import { deployer, deployment } from './scripted/script';
import { traced } from './traced';

const countNotes = (prompt) => JSON.stringify(prompt).split('PREVENTIVE GUIDANCE').length - 1;

for (const [name, runAgent] of Object.entries(AGENTS)) {
  const ship = async (loop, options = {}) => {
    const { regions, deploy } = deployment();
    const errors = [];
    const onError = (error) => errors.push(error);
    const run = await runAgent({ loop, script: deployer, deploy, onError, ...options });
    await run.plan.flush();
    assert.equal(run.text, 'Done.');
    return { ...run, regions, errors };
  };

  describe(name, () => {
    test('an agent fails, and in a later plan it is told and avoids the failure', async () => {
      const loop = createLoop({ project: 'site' });
      const first = await ship(loop);
      const later = await ship(loop);
      const untold = await ship(createLoop({ project: 'site' }));

      assert.deepEqual(first.regions, ['eu', 'eu-west-3']);
      assert.deepEqual(later.regions, ['eu-west-3']);
      assert.deepEqual(untold.regions, ['eu', 'eu-west-3']);
      assert.deepEqual([...first.errors, ...later.errors], []);
      const [, told] = await loop.decisions.list(later.plan.plan_id);
      assert.match(told.guidance.shown[0], /Unknown region/);
      assert.equal((await loop.patterns.list())[0].warned_plans, 1);
    });

    test('a secret that only its command gives away is stored nowhere', async () => {
      const store = await openStore(':memory:');
      const commands = ['printenv DB_PASSWORD', './login swordfish', 'mysql -pmarzipan'];
      const printed = ['swordfish\n', 'welcome', 'refused'];
      const { text, plan } = await runAgent({
        loop: createLoop({ store }),
        job: { task: TASK, name: 'bash', schema: z.object({ command: z.string() }) },
        deploy: async ({ command }) =>
          printed[commands.indexOf(command)].replace('refused', 'refused marzipan'),
        script: ({ results: { length } }) =>
          length < 3 ? [{ tool: 'bash', input: { command: commands[length] } }] : 'Use swordfish.',
      });
      await plan.flush();
      let stored = '';
      await store.export(new PassThrough().on('data', (line) => (stored += line)));
      await store.close();
      assert.equal(text, 'Use swordfish.');
      assert.match(stored, /"refused \[REDACTED\]"/);
      assert.doesNotMatch(stored, /swordfish|marzipan/);
    });

    test('model and tool calls form one tree, with what the model saw', async () => {
      const loop = createLoop();
      const { plan } = await ship(loop);
      const decisions = await loop.decisions.list(plan.plan_id);
      const ids = decisions.map(({ decision_id }) => decision_id);

      assert.deepEqual(
        decisions.map((decision) => [
          decision.chosen_option,
          ids.indexOf(decision.parent_decision_id),
          decision.influenced_by.map((id) => ids.indexOf(id)),
        ]),
        [
          [TASK, -1, []],
          ['Call deploy', 0, []],
          ['deploy {"region":"eu"}', 1, []],
          ['Call deploy', 1, [2]],
          ['deploy {"region":"eu-west-3"}', 3, []],
          ['Done.', 3, [4]],
        ],
      );
      const actions = await loop.plans.listActions(plan.plan_id);
      assert.deepEqual(
        actions.map(({ outcome, decision_id }) => [outcome, decision_id]),
        [
          ['failed', ids[2]],
          ['ok', ids[4]],
        ],
      );
      const { context_data } = await loop.decisions.context(ids[4]);
      assert.match(JSON.stringify(context_data), /release engineer.*Ship the site.*Unknown region/);
    });

    test('guidance at the start and a correction on the way leave each prefix as it was', async () => {
      const loop = createLoop();
      await loop.patterns.add({
        pattern: 'The site ships with a stale cache',
        preventive_checks: ['Purge it'],
      });
      const { deploy } = deployment();
      const { prompts } = await ship(loop, {
        plan_id: 'watched',
        async deploy(input) {
          const [{ decision_id }] = await loop.decisions.list('watched');
          if (input.region === 'eu')
            await loop.correct({ decision_id, mode: 'append', guidance: 'Stay in Europe.' });
          return deploy(input);
        },
      });

      assertEachExtendsTheLast(prompts);
      assert.deepEqual(prompts.map(countNotes), [1, 1, 1]);
      assert.match(JSON.stringify(prompts[0].at(-1)), /Purge it/);
      assert.match(JSON.stringify(prompts[1].at(-1)), /Stay in Europe/);
      assert.doesNotMatch(JSON.stringify(prompts[2].at(-1)), /Stay in Europe/);
    });

    test('a known failure that the start did not mention is explained when it happens', async () => {
      const loop = createLoop();
      await ship(loop);
      loop.background.advise = async () => ({ matches: [] });
      const { prompts } = await ship(loop);

      assertEachExtendsTheLast(prompts);
      assert.deepEqual(prompts.map(countNotes), [0, 1, 1]);
      assert.match(JSON.stringify(prompts[1].at(-1)), /Use .deploy.*eu-west-3/);
    });

    test('a store that fails is reported, and the agent finishes all the same', async () => {
      const store = await openStore(':memory:');
      await store.close();
      const loop = createLoop({ store });
      const { regions, errors } = await ship(loop, { plan_id: 'named' });

      assert.deepEqual(regions, ['eu', 'eu-west-3']);
      assert.ok(errors.length > 0 && errors.every((error) => error instanceof Error));
      await ship(loop, { onError: () => assert.fail('a callback may throw too') });
    });

    test('a model call that fails is recorded, and the run fails as it would have', async () => {
      const loop = createLoop();
      const script = () => {
        throw new Error('The model is overloaded');
      };
      await assert.rejects(ship(loop, { script, plan_id: 'p' }));
      await setImmediate();
      const [, ...failures] = await loop.decisions.list('p');
      assert.ok(failures.length > 0);
      for (const { chosen_option } of failures) assert.match(chosen_option, /^Failed: /);
      assert.deepEqual(await loop.patterns.list(), []);
    });

    test('decisions carry metadata, a duration and the trace, and guidance is an event in it', async () => {
      const loop = createLoop();
      await loop.patterns.add({ pattern: 'The site ships stale', preventive_checks: ['Purge it'] });
      const metadata = { tenant: 'acme' };
      const { deploy } = deployment();
      const slowly = (input) => setTimeout(30).then(() => deploy(input));
      const { result, trace_id, events } = await traced(() =>
        ship(loop, { metadata, user_id: 'ada', deploy: slowly }),
      );

      const [, ...steps] = await loop.decisions.list(result.plan.plan_id);
      assert.equal(steps.length, 5);
      for (const step of steps)
        assert.deepEqual([step.metadata, step.trace_id], [metadata, trace_id]);
      assert.ok(steps[0].duration_ms >= 0);
      // Middleware alone sees a tool's result, but not its run.
      if (!name.endsWith('alone')) assert.ok(steps[1].duration_ms >= 25);
      assert.deepEqual(events, ['hardwon.guidance']);
      assert.equal((await loop.plans.getPlan(result.plan.plan_id)).user_id, 'ada');
    });

    test('a refusal that the tool expects is no failure', async () => {
      const loop = createLoop();
      const { plan } = await ship(loop, {
        script: ({ results }) =>
          results[0] ? 'Done.' : [{ tool: 'deploy', input: { region: 'eu' } }],
        deploy: async () => ({ error: 'Already shipped', expected: true }),
      });
      const [{ outcome, output }] = await loop.plans.listActions(plan.plan_id);
      assert.deepEqual(
        [outcome, output, await loop.patterns.list()],
        ['refused', 'Already shipped', []],
      );
    });

    test('secrets in arguments and results stay out of the store', async () => {
      const secret = `ghp_${'a1B2c3'.repeat(6)}`;
      const loop = createLoop();
      const { plan } = await ship(loop, {
        script: ({ results }) =>
          results[0] ? 'Done.' : [{ tool: 'deploy', input: { region: secret } }],
        deploy: async () => `Deployed with ${secret}`,
      });
      const decisions = await loop.decisions.list(plan.plan_id);
      const contexts = await Promise.all(
        decisions.map((one) => loop.decisions.context(one.decision_id)),
      );
      const stored = JSON.stringify([
        decisions,
        contexts,
        await loop.plans.listActions(plan.plan_id),
      ]);

      assert.match(stored, /Deployed with/);
      assert.ok(!stored.includes(secret));
    });

    test('runs at the same time, with parallel tool calls, keep to their own plans', async () => {
      const loop = createLoop();
      const both = (site) => ({
        script: ({ results }) =>
          results[0]
            ? 'Done.'
            : [1, 2].map((n) => ({ tool: 'deploy', input: { region: site + n } })),
        deploy: async () => 'Deployed.',
      });
      const runs = await Promise.all([ship(loop, both('a')), ship(loop, both('b'))]);

      for (const [index, site] of ['a', 'b'].entries()) {
        const { plan_id } = runs[index].plan;
        const actions = await loop.plans.listActions(plan_id);
        assert.deepEqual(actions.map(({ input }) => input.region).sort(), [`${site}1`, `${site}2`]);
        assert.equal((await loop.decisions.latest(plan_id)).influenced_by.length, 2);
      }
    });
  });
}
