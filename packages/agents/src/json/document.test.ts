import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readItems } from './document';

const escapeAll = (json) =>
  json.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function itemsOf(json, size) {
  const bytes = Buffer.from(json);
  const source = async function* () {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  };
  const items = [];
  for await (const entry of readItems(source, 'steps')) items.push(entry.fault ?? entry.value);
  return items;
}

test('items come out as JSON.parse gives them, wherever the chunks end', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '"', '\\', '\n', 'é', '店', '😀') });
  const steps = fc.array(fc.record({ text, nested: fc.array(fc.integer()) }));

  await fc.assert(
    fc.asyncProperty(
      steps,
      fc.integer({ min: 1, max: 9 }),
      fc.boolean(),
      async (steps, size, ascii) => {
        const json = JSON.stringify({ before: [1], steps, after: { steps: [2] } });
        expect(await itemsOf(ascii ? escapeAll(json) : json, size)).toEqual(steps);
      },
    ),
    { seed: 7, numRuns: 200 },
  );
});

test("text longer than the parser's buffer stays whole", async () => {
  const steps = ['a店😀\n'.repeat(40_000)];
  const json = JSON.stringify({ steps });

  expect(await itemsOf(json, 65_537)).toEqual(steps);
  expect(await itemsOf(escapeAll(json), 65_537)).toEqual(steps);
});
