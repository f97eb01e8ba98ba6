import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { indexFragments, SimpleKeywordStrategy } from '..';

const strategy = new SimpleKeywordStrategy();
const ranking = (fragments, query) =>
  strategy
    .rank(
      fragments.map((fragment, n) => ({ uko_node: `n${n}`, ...fragment })),
      { query },
    )
    .map(({ uko_node }) => Number(uko_node.slice(1)));

test('assemble gives what a full ranking, packed greedily, gives', async () => {
  const words = fc
    .array(fc.constantFrom('red', 'green', 'blue', 'cyan'), { maxLength: 6 })
    .map((list) => list.join(' '));
  const fragment = fc.record({ content: words, tokens: fc.nat(30), score: fc.nat(2) });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fragment, { maxLength: 900, size: 'max' }),
      fc.integer({ min: 1, max: 9000 }),
      async (list, max_tokens) => {
        const index = indexFragments(list.map((each, n) => ({ ...each, uko_node: `n${n}` })));
        const ranked = strategy.rank(index, { query: 'red blue' });
        expect(ranked).toHaveLength(list.filter(({ content }) => /red|blue/.test(content)).length);
        expect(ranked.map(({ score }) => score)).toEqual(
          ranked.map(({ score }) => score).sort((a, b) => b - a),
        );
        let room = max_tokens;
        const expected = ranked.filter(({ tokens }) => tokens <= room && ((room -= tokens), true));
        expect(await strategy.assemble(index, { max_tokens }, { query: 'red blue' })).toEqual(
          expected,
        );
      },
    ),
    { seed: 2, numRuns: 30 },
  );
});

test('a field, the first line and a whole identifier each count for more', () => {
  expect(
    ranking([{ content: 'cache x' }, { content: 'x', fields: { title: 'cache' } }], 'cache'),
  ).toEqual([1, 0]);
  expect(ranking([{ content: 'socket' }, { content: 'cache' }], 'cache\r\nsocket')).toEqual([1, 0]);
  expect(ranking([{ content: 'user get x' }, { content: 'get_user' }], 'getUser')).toEqual([1, 0]);
});

test('CJK is found, and a query of stop words finds nothing', () => {
  expect(ranking([{ content: '用户登录' }, { content: '关闭数据库连接' }], '数据库')).toEqual([1]);
  expect(ranking([{ content: 'the cache' }], 'the')).toEqual([]);
});

test('an index is a copy that keeps fields of the caller', async () => {
  const given = [{ uko_node: 'a', content: 'cache', tokens: 1, owner: 'me' }];
  const index = indexFragments(given);
  given[0].content = 'changed';
  expect(await strategy.assemble(index, { max_tokens: 1 }, { query: 'cache' })).toEqual([
    { uko_node: 'a', content: 'cache', tokens: 1, owner: 'me', score: 1, depth: 9 },
  ]);
});

test('reserved tokens are held back, and missing tokens are counted', async () => {
  const given = [{ uko_node: 'a', content: 'one two three' }];
  const packed = (reserved_tokens) =>
    strategy.assemble(given, { max_tokens: 5, reserved_tokens }, { query: 'two' });
  expect(await packed(2)).toMatchObject([{ tokens: 3 }]);
  expect(await packed(3)).toEqual([]);
});
