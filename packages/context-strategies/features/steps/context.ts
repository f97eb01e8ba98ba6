import assert from 'node:assert/strict';
import { Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber';
import {
  BreadthDepthNavigatorStrategy,
  ContextPipeline,
  SemanticEmbeddingStrategy,
  SimpleKeywordStrategy,
} from '../../src';

setDefaultTimeout(60_000);

const STRATEGIES = {
  keyword: () => new SimpleKeywordStrategy(),
  semantic: () => new SemanticEmbeddingStrategy(),
  navigator: () => new BreadthDepthNavigatorStrategy(),
  throwing: () => ({ name: 'throwing', canHandle: () => 1, rank: () => assert.fail('broken') }),
  hanging: () => ({
    name: 'hanging',
    timeout_ms: 10,
    canHandle: () => 1,
    rank: () => new Promise(() => {}),
  }),
};

const list = (text) => text.split(', ').filter(Boolean);
const nameOf = ({ uko_node }) => uko_node.split('/').at(-1);
const requestOf = (kind, text) => ({ for: { query: text }, around: { focus: text } })[kind] ?? {};

Given('these fragments:', function (table) {
  this.fragments = table.hashes().map(({ uko_node, content, ...numbers }) => ({
    uko_node,
    content,
    ...Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, Number(value)])),
  }));
});

Given('no fragments', function () {
  this.fragments = [];
});

Given('{string} is pinned', function (name) {
  this.fragments.find((fragment) => nameOf(fragment) === name).pinned = true;
});

Given('{string} are a group', function (names) {
  for (const fragment of this.fragments)
    if (list(names).includes(nameOf(fragment))) fragment.group = 'pair';
});

Given('a pipeline with {string}', function (names) {
  this.pipeline = new ContextPipeline();
  for (const name of list(names)) this.pipeline.register(STRATEGIES[name]());
});

When(
  /^the (\w+) strategy assembles (\d+) tokens(?: (for|around) "(.*)")?$/,
  async function (name, tokens, kind, text) {
    const budget = { max_tokens: Number(tokens), reserved_tokens: 0 };
    this.result = await STRATEGIES[name]().assemble(this.fragments, budget, requestOf(kind, text));
  },
);

When(
  /^the pipeline assembles (\d+) tokens (for|around) "(.*)"$/,
  async function (tokens, kind, text) {
    this.context = await this.pipeline.assemble(
      this.fragments,
      { max_tokens: Number(tokens) },
      requestOf(kind, text),
    );
    this.result = this.context.fragments;
  },
);

Then('the result is {string}', function (names) {
  assert.deepEqual(this.result.map(nameOf), list(names));
});

Then('the result is empty', function () {
  assert.deepEqual(this.result, []);
});

Then('{string} was dropped for {string}', function (name, reason) {
  assert.equal(this.context.dropped.find((fragment) => nameOf(fragment) === name)?.reason, reason);
});

Then('the strategies report {string}', function (statuses) {
  assert.deepEqual(
    this.context.strategies.map(({ status }) => status),
    list(statuses),
  );
});

Then(/^the pipeline (has|lacks) "(.*)"$/, function (verb, names) {
  for (const name of list(names)) assert.equal(this.pipeline.has(name), verb === 'has');
});

Then(/^the (\w+) strategy gives (\{.*\}) a confidence of (.+)$/, (name, request, confidence) => {
  assert.equal(STRATEGIES[name]().canHandle(JSON.parse(request)), Number(confidence));
});

Then(
  'the {word} strategy is named {string} and its explanation has {string}',
  (kind, name, word) => {
    assert.equal(STRATEGIES[kind]().name, name);
    assert.match(STRATEGIES[kind]().explain(), new RegExp(word));
  },
);

Then('the {word} strategy is capable of {string}', (kind, names) => {
  const { capabilities } = STRATEGIES[kind]();
  assert.deepEqual(
    Object.keys(capabilities).filter((name) => capabilities[name]),
    list(names),
  );
});

Then(/^the budget (\{.*\}) is refused everywhere with "(.*)"$/, async function (budget, message) {
  const { keyword, semantic, navigator } = STRATEGIES;
  for (const assembler of [keyword(), semantic(), navigator(), new ContextPipeline()]) {
    await assert.rejects(
      assembler.assemble(this.fragments, JSON.parse(budget), { query: 'cart' }),
      (error) => error.code === 'validation' && error.message.startsWith(message),
    );
  }
});
