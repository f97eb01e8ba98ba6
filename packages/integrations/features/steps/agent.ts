import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { createLoop } from '../../src';
import { withHardwon } from '../../src/ai-sdk';

const call = (toolName, input) => ({
  type: 'tool-call',
  toolCallId: '1',
  toolName,
  input: JSON.stringify(input),
});

function choose(prompt, guess) {
  const text = JSON.stringify(prompt).replaceAll('\\', '');
  if (!text.includes('Reserved')) return call('reserve', {});
  if (text.includes('Printed')) return { type: 'text', text: 'Done.' };
  const told = [/Use size (A\d)/, /Use `print\(size="(\w+)"/, /Valid sizes: (\w+)/];
  return call('print', { size: told.map((words) => words.exec(text)?.[1]).find(Boolean) ?? guess });
}

async function runAgent({ model, tools }) {
  const prompt = [{ role: 'user', content: 'Prepare the meeting.' }];
  for (let turn = 0; turn < 9; turn += 1) {
    const { content } = await model.doGenerate({ prompt });
    const [{ toolName, toolCallId, input }] = content;
    if (!toolName) return;
    const output = await tools[toolName].execute(JSON.parse(input), { toolCallId }).catch(String);
    prompt.push({ role: 'assistant', content }, { role: 'tool', content: output });
  }
  assert.fail('the agent never finished');
}

Given(
  'an agent that reserves a room, and then prints in {string} unless it is told another size',
  function (guess) {
    this.loop = createLoop();
    this.model = {
      specificationVersion: 'v3',
      doGenerate: async ({ prompt }) => ({ content: [choose(prompt, guess)] }),
    };
    const reserve = () => {
      this.calls.push('reserve');
      return 'Reserved.';
    };
    const print = ({ size }) => {
      this.calls.push(`print ${size}`);
      if (size === guess) throw new Error(`Unknown size "${size}". Valid sizes: A4`);
      return 'Printed.';
    };
    this.tools = { reserve: { execute: reserve }, print: { execute: print } };
  },
);

Given('a store that refuses every write', function () {
  const { plans } = this.loop;
  plans.savePlan = () => Promise.reject(new Error('The store is read-only'));
});

When('it {word} as plan {string}', async function (how, plan_id) {
  this.calls = [];
  this.errors = [];
  const onError = ({ message }) => this.errors.push(message);
  const { loop, model, tools } = this;
  const replay = how === 'replays' || undefined;
  const plan = withHardwon(loop, { model, tools, plan_id, replay, onError });
  await runAgent(plan);
  await plan.flush();
});

When(
  /^its first (choice to|call of) print in "(.*)" is reverted with "(.*)"$/,
  async function (kind, plan_id, guidance) {
    const start = kind === 'choice to' ? 'Call print' : 'print';
    const decisions = await this.loop.decisions.list(plan_id);
    const { decision_id } = decisions.find(({ chosen_option }) => chosen_option.startsWith(start));
    await this.loop.correct({ decision_id, mode: 'revert', guidance });
  },
);

Then('its calls were {string}', function (calls) {
  assert.equal(this.calls.join(', '), calls);
});

Then('the error callback heard {string}', function (words) {
  assert.ok(this.errors.some((message) => message.includes(words)));
});
