import { expect, test } from '@jest/globals';
import { SemanticEmbeddingStrategy } from '..';

const fragments = ['north', 'east', 'south'].map((content, score) => ({
  uko_node: content,
  content,
  score,
}));
const COMPASS = { up: [0, 2], north: [0, 1], east: [1, 0.5], south: [0, -1] };

function compass(options = {}) {
  const asked = [];
  const embed = async (texts) => (asked.push(...texts), texts.map((text) => COMPASS[text]));
  return {
    asked,
    strategy: new SemanticEmbeddingStrategy({ embedder: { model: 'compass', embed }, ...options }),
  };
}

test('ranks by cosine, and embeds each text once', async () => {
  const { asked, strategy } = compass();
  await strategy.rank(fragments, { query: 'up' });
  const ranked = await strategy.rank(fragments, { query: 'up' });
  expect(ranked.map(({ content, score }) => `${content} ${score.toFixed(2)}`)).toEqual([
    'north 1.00',
    'east 0.45',
  ]);
  expect(asked).toHaveLength(4);
});

test('only the leading candidates are embedded', async () => {
  const { asked, strategy } = compass({ max_candidates: 2 });
  await strategy.rank(fragments, { query: 'up' });
  expect(asked).toEqual(['up', 'south', 'east']);
});

test.each([
  ['gave 1 vectors for 4 texts', () => [[1]]],
  ['other than numbers', (texts) => texts.map(() => [NaN])],
  ['different lengths', (texts) => texts.map((text) => [...text].map(() => 1))],
])('an embedder at fault is named: %s', async (message, answer) => {
  const strategy = new SemanticEmbeddingStrategy({
    embedder: { model: 'odd', embed: async (texts) => answer(texts) },
  });
  await expect(strategy.rank(fragments, { query: 'up' })).rejects.toThrow(message);
});

test('the lexical default forgives a typo', async () => {
  const given = ['authentication handler', 'invoice printer'].map((content) => ({
    uko_node: content,
    content,
  }));
  const ranked = await new SemanticEmbeddingStrategy().rank(given, { query: 'authentcation' });
  expect(ranked.map(({ content }) => content)).toEqual(['authentication handler']);
});
