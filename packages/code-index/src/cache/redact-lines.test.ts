import { expect, test } from '@jest/globals';
import { applyRedactedLines, findRedactedLines } from './redact-lines';

test('a secret of several lines leaves as many', async () => {
  const material = 'Qk7q2M9x4B8w1Z5c'.repeat(4);
  const key = [
    '-----BEGIN RSA PRIVATE',
    `KEY-----\n${material}\n${material}\n-----END RSA PRIVATE`,
    'KEY-----',
  ].join(' ');
  const text = `first\n${key}\nsixth\n${key}\nlast`;
  const lines = applyRedactedLines(text, await findRedactedLines(text)).split('\n');
  expect([lines[0], lines[5], lines[10], lines.length]).toEqual(['first', 'sixth', 'last', 11]);
  expect(lines.join()).not.toContain(material);
});
