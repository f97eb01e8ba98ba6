import { expect, test } from '@jest/globals';
import { ContextPipeline, SimpleKeywordStrategy } from '..';

const filler = (from, separator) =>
  Array.from({ length: 300 }, (_, n) => `Rule ${from + n} is about parcels.`).join(separator);
const manual = (separator) =>
  [filler(0, separator), 'Refunds take five days.', filler(300, separator)].join(separator);
const request = { query: 'refunds' };
const assemble = (fragment, query = request) =>
  new ContextPipeline()
    .register(new SimpleKeywordStrategy())
    .assemble([{ uko_node: 'doc://manual', ...fragment }], { max_tokens: 200 }, query);

test.each(['\n\n', '\r\n', ' '])(
  'a text larger than the budget gives the part that matches (%j)',
  async (separator) => {
    const content = manual(separator);
    const { text, tokens } = await assemble({ content });
    expect(text).toContain('Refunds take five days.');
    expect(tokens).toBeLessThanOrEqual(200);

    const fragments = [{ uko_node: 'a', content, tokens: 5000 }];
    const parts = await new SimpleKeywordStrategy().assemble(
      fragments,
      { max_tokens: 200 },
      request,
    );
    expect(parts).toMatchObject([{ content: expect.stringContaining('Refunds take five days.') }]);
  },
);

test('a part has its own lines', async () => {
  const content = manual('\n');
  const { fragments } = await assemble({ content, path: 'a.md', start_line: 11, end_line: 611 });
  const [{ start_line, end_line, content: part }] = fragments;
  expect(
    content
      .split('\n')
      .slice(start_line - 11, end_line - 10)
      .join('\n'),
  ).toBe(part);
});

test('a text with no spaces is split between characters', async () => {
  const { text, dropped } = await assemble({ content: '🙂字'.repeat(2000) }, {});
  expect(text).toContain('🙂字');
  expect(text.isWellFormed()).toBe(true);
  expect(dropped.length).toBeGreaterThan(0);
});
