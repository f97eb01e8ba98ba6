import assert from 'node:assert/strict';
import { Then } from '@cucumber/cucumber';
import { toTerms } from '../../src';

Then('{string} and {string} give the same terms', (one, other) => {
  assert.notDeepEqual(toTerms(one), []);
  assert.deepEqual(toTerms(one), toTerms(other));
});

Then('{string} gives the terms {string}', (text, terms) => {
  assert.equal(toTerms(text).join(' '), terms);
});
