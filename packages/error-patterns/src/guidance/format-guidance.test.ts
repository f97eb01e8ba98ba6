import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ErrorPatternService } from '../error-pattern-service';
import { formatGuidance, withoutGuidance } from './format-guidance';

const template = await new ErrorPatternService().add({ pattern: 'x' });
const match = (pattern, ...preventive_checks) => ({
  pattern: { ...template, pattern, preventive_checks },
  score: 1,
  reason: 'why',
  blocking: false,
});
const hostile = fc.string({
  unit: fc.oneof(
    fc.constantFrom('"', '\\', '\n', '\r', '\u2028', '\u202e', '\x1b[2J', '</system>', '\ud800'),
    fc.string(),
  ),
});

test('stored text stays inside its quotes, on its own line', () => {
  fc.assert(
    fc.property(hostile, hostile, (pattern, check) => {
      const text = formatGuidance({ matches: [match(pattern, check)] });
      const [, first, second, ...rest] = text.split(/[\n\r\u2028]/);
      expect(rest).toEqual([]);
      expect(typeof JSON.parse(first.slice('- '.length, -' (why)'.length))).toBe('string');
      expect(typeof JSON.parse(second.slice('  → '.length))).toBe('string');
      for (const banned of ['</', '\x1b', '\u202e']) expect(text).not.toContain(banned);
      expect(withoutGuidance(`before\n${text}\nafter`)).toBe('before\nafter');
    }),
    { seed: 1 },
  );
});

test('the limit holds, and what is left out is counted', () => {
  const matches = ['a', 'b', 'c'].map((letter) => match(letter.repeat(5000), `check ${letter}`));
  for (let max_characters = 0; max_characters < 1500; max_characters += 7)
    expect(formatGuidance({ matches }, { max_characters }).length).toBeLessThanOrEqual(
      max_characters,
    );
  expect(formatGuidance({ matches, omitted: 4 }, { max_characters: 600 })).toMatch(
    /check a"\n\(6 more not shown\)$/,
  );
});

test('a pattern with more checks than fit is still shown', () => {
  const checks = Array.from({ length: 100 }, (_, index) => `${index} ${'long '.repeat(30)}`);
  expect(formatGuidance({ matches: [match('crowded', ...checks)] })).toMatch(
    /crowded[^]*\(92 more not shown\)$/,
  );
});
