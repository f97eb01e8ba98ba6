import { expect, test } from '@jest/globals';
import { Bm25, Vocabulary } from '..';

function index(...texts) {
  const vocabulary = new Vocabulary();
  return {
    vocabulary,
    bm25: new Bm25(
      texts.map((text) => vocabulary.count(text)),
      vocabulary.terms.length,
    ),
  };
}

test('an index for one query scores as the whole does', () => {
  const texts = ['red red blue', 'blue', '', 'green red green'];
  const { vocabulary, bm25 } = index(...texts);
  const query = vocabulary.weigh('red blue');
  const documents = texts.map((text) => vocabulary.count(text));
  expect(Bm25.forQuery(documents, vocabulary.terms.length, query).score(query)).toEqual(
    bm25.score(query),
  );
});

test('scores follow the formula', () => {
  const { vocabulary, bm25 } = index('red red blue', 'blue', '', 'green red');
  const expected = (count, length) =>
    (Math.log(2) * count) / (count + 1.2 * (0.25 + (0.75 * length) / 1.5));
  const scores = bm25.score(vocabulary.weigh('red'));
  [expected(2, 3), 0, 0, expected(1, 2)].forEach((score, place) =>
    expect(scores[place]).toBeCloseTo(score, 5),
  );
});

test('a term that was learned after the index was built matches nothing', () => {
  const { vocabulary, bm25 } = index('red');
  vocabulary.count('blue green');
  expect([...bm25.score(vocabulary.weigh('blue green'))]).toEqual([0]);
});

test('a saved vocabulary keeps its ids, and a query adds no term', () => {
  const { vocabulary } = index('constructor toString');
  const restored = new Vocabulary(vocabulary.terms);
  expect(restored.weigh('toString unknown')).toEqual(vocabulary.weigh('toString'));
  expect(restored.terms).toEqual(vocabulary.terms);
});
