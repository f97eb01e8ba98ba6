import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { outlineFile } from '../parse/outline-file';
import { FileFragments } from './file-fragments';

const split = async (path, text) =>
  new FileFragments(path, text, (await outlineFile(path, text)).symbols);

test('passages cover a file exactly, with small parts and distinct addresses', async () => {
  const line = fc.constantFrom(
    'def f():',
    'class C:',
    '    def m(self):',
    '    x = 1',
    '        return 2',
    '',
    '# note',
    'y = [',
    ']',
    'z'.repeat(900),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(line, fc.constantFrom(1, 1, 1, 70)), { maxLength: 25 }),
      async (runs) => {
        const lines = ['import os', ...runs.flatMap(([text, times]) => Array(times).fill(text))];
        const { passages } = await split('a.py', `${lines.join('\n')}\n`);
        expect(passages.map(({ content }) => content).join('\n')).toBe(lines.join('\n'));
        expect(new Set(passages.map(({ uko_node }) => uko_node)).size).toBe(passages.length);
        for (const { content, start_line, end_line } of passages) {
          expect(content).toBe(lines.slice(start_line - 1, end_line).join('\n'));
          expect(content.length).toBeLessThanOrEqual(2400);
        }
      },
    ),
    { seed: 3, numRuns: 40 },
  );
});

test('a file has renderings at each depth, and edges to its symbols and imports', async () => {
  const file = await split('c#/a.ts', 'class Pool {\n  close(now: boolean) {}\n}\n');
  expect(file.whole(['b.ts'])).toMatchObject({
    uko_node: 'project://c%23/a.ts',
    renderings: [
      { depth: 4, content: 'class Pool\n  close(now: boolean)' },
      { depth: 2, content: 'Pool\n  close' },
      { depth: 0, content: 'c#/a.ts' },
    ],
    edges: [
      { kind: 'contains', to: 'project://c%23/a.ts#Pool' },
      { kind: 'contains', to: 'project://c%23/a.ts#Pool.close' },
      { kind: 'imports', to: 'project://b.ts' },
    ],
  });
});
