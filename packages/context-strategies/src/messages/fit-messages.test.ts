import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { fitMessages } from '..';

const words = (count) => 'word '.repeat(count);
const opening = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: 'Mend the build.' },
];

/** One call, with its reasoning where the format has any, and its result. */
const FORMATS = {
  'AI SDK': (id, result, text = '') => [
    {
      role: 'assistant',
      content: [
        { type: 'reasoning', text: `why ${id}` },
        { type: 'tool-call', toolCallId: id, toolName: 'run', input: { text } },
      ],
    },
    {
      role: 'tool',
      content: [
        {
          type: 'tool-result',
          toolCallId: id,
          toolName: 'run',
          output: { type: 'json', value: { result } },
        },
      ],
    },
  ],
  'OpenAI chat': (id, content, text = '') => [
    {
      role: 'assistant',
      content: null,
      tool_calls: [
        { id, type: 'function', function: { name: 'run', arguments: JSON.stringify({ text }) } },
      ],
    },
    { role: 'tool', tool_call_id: id, content },
  ],
  'OpenAI Responses': (id, output, text = '') => [
    { type: 'reasoning', summary: [{ type: 'summary_text', text: `why ${id}` }] },
    { type: 'function_call', call_id: id, name: 'run', arguments: JSON.stringify({ text }) },
    { type: 'function_call_output', call_id: id, output },
  ],
};
const mentions = (messages, id) => JSON.stringify(messages).split(id).length - 1;

describe.each(Object.entries(FORMATS))('%s', (_, call) => {
  const calls = (count, size) =>
    Array.from({ length: count }, (_, n) => call(`<${n}>`, words(size))).flat();

  test('what fits is left alone', async () => {
    const messages = [...opening, ...calls(3, 50)];
    expect(await fitMessages(messages, { max_tokens: 2000 })).toMatchObject({
      messages,
      dropped: 0,
      masked: 0,
    });
  });

  test('old results are masked before anything is dropped', async () => {
    const given = [...opening, ...calls(10, 400)];
    const { messages, dropped, masked } = await fitMessages(given, { max_tokens: 2000 });
    expect(dropped).toBe(0);
    expect(masked).toBeGreaterThan(5);
    expect(messages.at(-1)).toBe(given.at(-1));
  });

  test('the budget holds, the task and the latest turn stay, and a turn is never parted', async () => {
    const size = fc.oneof(fc.nat(60), fc.nat(60), fc.nat(1500));
    const turns = fc.array(fc.tuple(size, size, fc.boolean()), {
      minLength: 1,
      maxLength: 20,
      size: 'max',
    });
    const property = fc.asyncProperty(turns, async (sizes) => {
      const given = [
        ...opening,
        ...sizes.flatMap(([result, input, asks], n) => [
          ...(asks ? [{ role: 'user', content: `And then ${n}.` }] : []),
          ...call(`<${n}>`, words(result), words(input)),
        ]),
      ];
      const copy = JSON.stringify(given);
      const { messages, tokens, dropped } = await fitMessages(given, { max_tokens: 800 });
      expect(JSON.stringify(given)).toBe(copy);
      expect(encode(JSON.stringify(messages)).length).toBeLessThanOrEqual(tokens);
      expect(tokens).toBeLessThanOrEqual(800);
      expect(messages.length + dropped).toBe(given.length);
      expect(messages.slice(0, 2)).toEqual(opening);
      expect(messages).toContain(given.findLast(({ role }) => role === 'user'));
      sizes.forEach((_, n) => {
        const all = mentions(given, `<${n}>`);
        expect(n === sizes.length - 1 ? [all] : [0, all]).toContain(mentions(messages, `<${n}>`));
      });
      for (const { arguments: json = '{}' } of messages) expect(JSON.parse(json)).toBeDefined();
    });
    await fc.assert(property, { seed: 3, numRuns: 30 });
  });

  test('most requests start with the whole of the one before', async () => {
    const given = [...opening];
    let previous = [];
    let trims = 0;
    for (let n = 0; n < 100; n++) {
      given.push(...call(`<${n}>`, words(100)));
      const { messages } = await fitMessages(given, { max_tokens: 4000 });
      if (!isDeepStrictEqual(messages.slice(0, previous.length), previous)) trims++;
      previous = messages;
    }
    expect(trims).toBeGreaterThan(0);
    expect(trims).toBeLessThanOrEqual(15);
  });
});

test('a message that came between a call and its result goes with them', async () => {
  const turns = Array.from({ length: 30 }, (_, n) =>
    FORMATS['OpenAI chat'](`<${n}>`, 'ok').toSpliced(1, 0, { role: 'user', content: words(40) }),
  );
  const { messages } = await fitMessages([...opening, ...turns.flat()], { max_tokens: 700 });
  expect(messages.slice(2, 5).map(({ role }) => role)).toEqual(['assistant', 'user', 'tool']);
});

test('a result larger than the budget keeps its ends, and says what was cut', async () => {
  const given = [...opening, ...FORMATS['OpenAI chat']('a', `start ${words(9000)}end`)];
  const { messages, shortened } = await fitMessages(given, {
    max_tokens: 600,
    reserved_tokens: 100,
  });
  expect(messages.at(-1).content).toMatch(/^start [^]+ characters cut [^]+end$/);
  expect(shortened).toBe(1);
});

test('a picture costs the same whatever its bytes', async () => {
  const content = [{ type: 'image', image: new Uint8Array(1_000_000) }];
  const { tokens } = await fitMessages([{ role: 'user', content }], { max_tokens: 2000 });
  expect(tokens).toBeGreaterThan(1000);
});

test.each([
  [
    [{ role: 'system', content: words(200) }],
    'max_tokens leaves 100 tokens, but the system prompt',
  ],
  [[{ content: 'hello' }], 'must be an AI SDK or OpenAI message'],
])('refuses what it cannot fit or read', async (messages, problem) => {
  await expect(fitMessages(messages, { max_tokens: 100 })).rejects.toThrow(problem);
});
