import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Given, Then } from '@cucumber/cucumber';
import { DecisionService, ExecutePhaseDecisionHook } from '@hardwon/decision-hooks';
import { createLoop } from '@hardwon/loop';
import { openStore } from '@hardwon/store';

const storeOf = (world) => join(world.project, '.git/hardwon/hardwon.db');

/** Records a chain of choices as an agent's own code would, with ids such as `plan.1`. */
async function recordChain(world, plan_id, options) {
  const store = await openStore(storeOf(world));
  const hook = new ExecutePhaseDecisionHook({
    recorder: new DecisionService({ repository: store.decisions }),
    plan_id,
  });
  for (const [index, chosen_option] of options.entries()) {
    await hook.recordImplementationChoice({
      decision_id: `${plan_id}.${index + 1}`,
      parent_decision_id: index === 0 ? null : `${plan_id}.${index}`,
      question: `Choice ${index + 1}?`,
      chosen_option,
      alternatives_considered: [`not ${chosen_option}`],
      context_data: { chosen: options.slice(0, index) },
      guidance: { shown: ['Keep it simple'], dropped: ['Mind the disk'] },
    });
  }
  await store.close();
}

Given(
  'an agent has recorded the plan {string} with the choices {string}',
  function (plan_id, options) {
    return recordChain(this, plan_id, options.split(', '));
  },
);

Given(
  'an agent has recorded a chain of {int} decisions as the plan {string}',
  function (length, plan_id) {
    return recordChain(this, plan_id, Array(length).fill('go on'));
  },
);

Given('an agent has recorded a choice full of control sequences and markup', function () {
  const text =
    '\x1b]0;title\x07\x1b[2J\r\x9b1m"]\nclick d1 href `<img src=x>` direction LR %%{init}%% end';
  return recordChain(this, 'odd', [text, text]);
});

Given('the plan {string} came from a transcript', async function (plan_id) {
  const store = await openStore(storeOf(this));
  await createLoop({ store }).startPlan({ plan_id, imported: true });
  await store.close();
});

Then('the {int} decisions of the tree are drawn in one column', function (length) {
  const lines = this.last.stdout.split('\n').filter((line) => /[◆●]/.test(line));
  assert.equal(lines.length, length);
  assert.equal(new Set(lines.map((line) => line.search(/[◆●]/))).size, 1);
});

Then('each decision that the tree prints can be explained by its id', function () {
  const ids = this.sh('hardwon tree').stdout.match(/^\S+(?= +#\d)/gm);
  const chosen = ids.map((id) => this.data(`hardwon explain ${id} --json`).decision.chosen_option);
  assert.deepEqual(chosen, ['Postgres', 'GIN', 'nightly']);
});

Then('no view of that choice holds a control character', function () {
  for (const view of ['tree odd', 'explain odd.2', 'diff odd.2', 'diff odd shop-search']) {
    const { stdout } = this.sh(`hardwon ${view}`);
    assert.match(stdout, /<img src=x>/);
    assert.doesNotMatch(stdout, /[^\P{Cc}\n]/u);
  }
});

Then('its Mermaid label holds no markup', function () {
  const lines = this.sh('hardwon tree odd --format mermaid').stdout.split('\n');
  assert.match(lines[1], /^ {2}d1\["(?:[\w ?→…]|#\d+;)+img(?:[\w ?→…]|#\d+;)+"\]$/u);
  assert.doesNotMatch(lines[1], /direction LR/);
  assert.equal(lines[3], '  d1 --> d2');
});
