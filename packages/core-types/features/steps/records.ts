import assert from 'node:assert/strict';
import { Then, When } from '@cucumber/cucumber';
import { actionInputSchema, decisionDraftSchema, newId, validate } from '../../src';

const draft = {
  plan_id: 'plan',
  phase: 'strategize',
  decision_type: 'strategy_choice',
  question: 'Which queue?',
  chosen_option: 'In process',
};

When(/^a decision is drafted with (\w+) set to (.+)$/, function (field, text) {
  const value = text.startsWith('"') ? JSON.parse(text) : Number(text);
  this.submit = () => validate(decisionDraftSchema, { ...draft, [field]: value }, 'decision');
});

When('an action is reported with neither a command nor a tool', function () {
  this.submit = () => validate(actionInputSchema, { plan_id: 'plan', exit_code: 1 }, 'action');
});

Then('it is refused with {string}', function (message) {
  assert.throws(this.submit, { code: 'validation', message: new RegExp(message) });
});

Then('it is accepted', function () {
  assert.equal(this.submit().question, draft.question);
});

When('{int} ids are made', function (count) {
  this.ids = Array.from({ length: count }, newId);
});

Then('they are distinct and in order', function () {
  assert.deepEqual([...new Set(this.ids)].sort(), this.ids);
});
