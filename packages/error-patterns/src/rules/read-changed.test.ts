import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LessonsFile } from './lessons-file';
import { readChanged } from './read-changed';

test('an entry whose lines are unchanged is not parsed again', async () => {
  const first = await readChanged('lessons:\n  - pattern: One\n  - pattern: Two\n', 'file');
  const second = await readChanged('lessons:\n  - pattern: New\n  - pattern: Two\n', 'file', first);

  expect(second[0][1]).toEqual({ pattern: 'New' });
  expect(second[1][1]).toBe(first[1][1]);
});

test('after any change, it gives what parsing the whole file does', async () => {
  // prettier-ignore
  const line = fc.constantFrom(
    '  - pattern: One\n', '  - pattern: Two\n', '  - { pattern: Three }\r\n', '    muted: true\n', '    unless:\n      - a\n',
    '  - pattern: |\n      - Four\n', '  - pattern: "Five\n', '  - six"\n', '  # a\n', '    mute: 1\n', '<<<<<<< HEAD\n',
    '  - pattern: &a Seven\n', '  - pattern: &a Eight\n', '    keywords: *a\n', 'version: 1\n',
  );
  const lines = fc.array(line, { maxLength: 4 });
  const outcome = (work) => work.catch((error) => error.message);

  await fc.assert(
    fc.asyncProperty(lines, lines, fc.nat(4), fc.nat(1), async (old, added, at, cut) => {
      const before = await readChanged(`lessons:\n${old.join('')}`, 'file').catch(() => []);
      const text = `lessons:\n${old.toSpliced(at, cut, ...added.slice(0, 1)).join('')}`;
      const read = readChanged(text, 'file', before).then((all) => all.map(([, entry]) => entry));
      const whole = LessonsFile.parse(text, { source: 'file' }).then(({ entries }) => entries);
      expect(await outcome(read)).toEqual(await outcome(whole));
    }),
    { seed: 18, numRuns: 300, examples: [[['  - pattern: One\n'], ['version: 1\n'], 0, 0]] },
  );
});
