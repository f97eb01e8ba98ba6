import {
  ContextPipeline,
  loadTokenCounter,
  SimpleKeywordStrategy,
} from '@hardwon/context-strategies';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createLoop } from '../create-loop';

const awkward = fc
  .array(fc.constantFrom('upload', ' ', '\n', '再試行', '👩‍💻', '<|endoftext|>', '/a/b/c', '"'), {
    maxLength: 40,
  })
  .map((pieces) => `upload ${pieces.join('')}`);

test('no brief exceeds its budget, and it reports its true size', async () => {
  const counter = await loadTokenCounter();
  const texts = fc.array(awkward, { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 0, max: 500 }), async (contents, budget) => {
      const pipeline = new ContextPipeline().register(new SimpleKeywordStrategy());
      const fragments = contents.map((content, index) => ({
        uko_node: `project://${index}.ts`,
        content,
      }));
      const loop = createLoop({
        context: { assemble: (...args) => pipeline.assemble(fragments, ...args) },
      });
      for (const text of contents) {
        await loop.patterns.recordFailure({
          pattern: text,
          failure: text,
          preventive_checks: [text],
        });
        await loop.observe({ plan_id: 'p', command: text, exit_code: 0 });
      }

      const { text, tokens } = await loop.brief({ task: contents[0], budget, plan_id: 'p' });
      expect(tokens).toBe(counter.count(text));
      expect(tokens).toBeLessThanOrEqual(budget);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a source that overshoots its budget is left out', async () => {
  const context = {
    assemble: async () => ({ text: 'word '.repeat(300), tokens: 1, fragments: [], dropped: [] }),
  };
  expect((await createLoop({ context }).brief({ task: 'anything', budget: 100 })).text).toBe('');
});

test.each([
  [-1, 'max_tokens must be at least 0'],
  [{ max_tokens: 10, reserved_tokens: 11 }, 'reserved_tokens must be at most max_tokens'],
])('the budget %j is refused', async (budget, message) => {
  await expect(createLoop().brief({ task: 'anything', budget })).rejects.toThrow(message);
});
