import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { ContextPipeline, indexFragments, SimpleKeywordStrategy } from '..';

const tokensOf = (text) => encode(text, { disallowedSpecial: new Set() }).length;
const assemble = (fragments, max_tokens = 1000) =>
  new ContextPipeline().assemble(fragments, { max_tokens });
const lines = (start_line, end_line, extra = {}) => ({
  uko_node: `a.ts#${start_line}-${end_line}`,
  path: 'a.ts',
  start_line,
  end_line,
  content: Array.from(
    { length: end_line - start_line + 1 },
    (_, n) => `line ${start_line + n}`,
  ).join('\n'),
  ...extra,
});

describe('the budget', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '<|endoftext|>',
      '<|im_start|>',
      '数据库连接',
      '👩‍👩‍👧',
      '\n\n',
      '\r\n',
      ' ',
      '/',
      '\ud800',
      '---',
    ),
    fc.string({ unit: 'grapheme' }),
    fc.lorem(),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  const fragment = fc.record(
    {
      uko_node: fc
        .tuple(text, fc.nat(60))
        .map(([name, folders]) => `project://${'deep/'.repeat(folders)}${name}`),
      content: text,
      tokens: fc.constant(0),
      score: fc.double({ min: 0, max: 1, noNaN: true }),
      renderings: fc.array(fc.record({ depth: fc.nat(8), content: text }), { maxLength: 2 }),
      pinned: fc.boolean(),
      group: fc.constantFrom('one', 'two'),
      path: fc.constantFrom('a.ts', '文件.ts'),
      start_line: fc.integer({ min: 1, max: 4 }),
      end_line: fc.integer({ min: 1, max: 4 }),
    },
    { requiredKeys: ['uko_node', 'content'] },
  );
  const fragments = fc.uniqueArray(fragment, {
    selector: ({ uko_node }) => uko_node,
    maxLength: 12,
  });

  test('is never exceeded, whatever the text, and every fragment is accounted for', async () => {
    await fc.assert(
      fc.asyncProperty(
        fragments,
        fc.nat(600),
        fc.nat(50),
        async (given, available, reserved_tokens) => {
          const budget = { max_tokens: available + reserved_tokens, reserved_tokens };
          const result = await new ContextPipeline().assemble(given, budget);
          expect(result.tokens).toBe(tokensOf(result.text));
          expect(result.tokens).toBeLessThanOrEqual(available);
          const wholes = [...result.fragments, ...result.dropped].filter(
            ({ uko_node }) => !/part-\d+$/.test(uko_node),
          );
          expect(wholes).toHaveLength(given.length);
          for (const { content } of result.fragments) expect(result.text).toContain(content);
          for (const group of ['one', 'two']) {
            const size = (list) => list.filter((member) => member.group === group).length;
            expect([0, size(given)]).toContain(size(result.fragments));
          }
          expect(await new ContextPipeline().assemble(indexFragments(given), budget)).toEqual(
            result,
          );
        },
      ),
      { seed: 4, numRuns: 150 },
    );
  });

  test('holds with a counter for which the whole costs more than its parts', async () => {
    const counter = { count: (text) => Math.ceil(text.length ** 2 / 100) };
    const given = Array.from({ length: 30 }, (_, n) => ({
      uko_node: `n${n}`,
      content: `text ${n}`,
    }));
    const { text, tokens, fragments } = await new ContextPipeline({ counter }).assemble(given, {
      max_tokens: 60,
    });
    expect(tokens).toBe(counter.count(text));
    expect(tokens).toBeLessThanOrEqual(60);
    expect(fragments.length).toBeGreaterThan(0);
  });

  test('is nearly used up when enough matches, though neighbours share headers', async () => {
    const given = Array.from({ length: 400 }, (_, n) => lines(n * 2 + 1, n * 2 + 2));
    expect((await assemble(given)).tokens).toBeGreaterThan(900);
  });
});

test('a fragment steps down in depth before it is dropped', async () => {
  const renderings = [
    { depth: 0, content: 'run' },
    { depth: 4, content: 'function run(job: Job, options: Options): Promise<Result>' },
  ];
  const given = [lines(1, 100, { renderings })];
  const depths = async (budget) =>
    (await assemble(given, budget)).fragments.map(({ depth }) => depth);
  expect([await depths(1000), await depths(40), await depths(16), await depths(3)]).toEqual([
    [9],
    [4],
    [0],
    [],
  ]);
});

test('duplicates and overlaps are dropped, and a whole that is partly shown gives its outline', async () => {
  const { fragments, dropped } = await assemble([
    lines(3, 6),
    { uko_node: 'copy', content: lines(3, 6).content },
    lines(4, 5),
    lines(6, 8),
    lines(1, 9, { renderings: [{ depth: 2, content: 'outline' }] }),
  ]);
  expect(fragments.map(({ depth }) => depth)).toEqual([9, 2]);
  expect(dropped.map(({ reason }) => reason)).toEqual(['duplicate', 'overlap', 'overlap']);
});

test('the text has a file in the order of its lines, with neighbours under one header', async () => {
  const { text } = await assemble([
    lines(5, 5),
    { uko_node: 'a\n--- b', content: 'note' },
    lines(2, 2),
    lines(1, 1),
  ]);
  expect(text).toBe(
    '--- a.ts:1-2\nline 1\nline 2\n\n--- a.ts:5-5\nline 5\n\n--- a\ufffd--- b\nnote\n',
  );
});

test('a fragment that two strategies like beats one that only one does', async () => {
  const given = ['a', 'b', 'c'].map((name) => ({ uko_node: name, content: name }));
  const picking = (name, ...places) => ({
    name,
    canHandle: () => 1,
    rank: (all) => places.map((place) => all[place]),
  });
  const pipeline = new ContextPipeline()
    .register(picking('one', 0, 1))
    .register(picking('two', 2, 1));
  const { fragments } = await pipeline.assemble(given, { max_tokens: 100 });
  expect(fragments.map(({ reason }) => reason)).toEqual(['one #2, two #2', 'one #1', 'two #1']);
});

test('a strategy is told when its time is up, and a ranking that is none is a failure', async () => {
  let signal;
  const pipeline = new ContextPipeline({ timeout_ms: 5 })
    .register({
      name: 'slow',
      canHandle: () => 1,
      rank: (_, __, options) => new Promise(() => (signal = options.signal)),
    })
    .register({ name: 'odd', canHandle: () => 1, rank: () => [{ content: 'x' }] });
  const { strategies } = await pipeline.assemble([], { max_tokens: 1 });
  expect(signal.aborted).toBe(true);
  expect(strategies[1]).toEqual({
    name: 'odd',
    status: 'failed',
    message: 'ranking.0.uko_node is required',
  });
});

test('bad fragments and strategies are refused by name', async () => {
  await expect(assemble([{ uko_node: 'a', content: 'a', tokens: -1 }])).rejects.toThrow(
    'fragments.0.tokens must be at least 0',
  );
  const pipeline = new ContextPipeline().register(new SimpleKeywordStrategy());
  expect(() => pipeline.register(new SimpleKeywordStrategy())).toThrow('is already registered');
  expect(() => pipeline.register({ name: 'x', canHandle: () => 1 })).toThrow(
    'rank must be a function',
  );
});
