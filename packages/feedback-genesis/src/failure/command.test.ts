import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatCommand, quoteInScript, toArgv } from './command';

test('any argv comes back from its command line', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), (args) => {
      expect(toArgv(formatCommand(['mill', ...args]))).toEqual(['mill', ...args]);
    }),
    { seed: 6 },
  );
});

test.each(['a | b', 'cd x && a', 'A=1 a', 'a *.js', 'a "$B"', 'a > b', 'a\nb', "a 'open"])(
  '%j needs a shell',
  (line) => {
    expect(toArgv(line)).toEqual(['bash', '-c', line]);
  },
);

test.each([
  ['printf %s ', ''],
  ['printf %s "', '"'],
  ["printf %s '", "'"],
  [`: "it's" \\"; printf %s `, ''],
])('a folder stays text after %s', (before, after) => {
  const folder = `/a b/it's "$(echo x)"`;
  expect(
    execFileSync('sh', ['-c', before + quoteInScript(before, folder) + after]).toString(),
  ).toBe(folder);
});
