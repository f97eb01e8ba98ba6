import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER } from '@hardwon/core-types';
import { expect, test } from '@jest/globals';
import { isIdField, present, serialize } from './present';

test.each([
  [`cat ${PROJECT_PLACEHOLDER}/a.ts ${HOME_PLACEHOLDER}/.npmrc`, 'cat ./a.ts ~/.npmrc'],
  ['\x1b[31mred\x1b[0m\tand\nplain', 'red\tand\nplain'],
  ['photo\u202egnp.exe\0', 'photo\\u202egnp.exe\\u0000'],
  ['日本語 <b>', '日本語 <b>'],
])('%j reads as %j', (stored, shown) => {
  expect(present('text', stored, 100)).toBe(shown);
});

test('a long text keeps both ends, whole characters only, and counts the rest', () => {
  expect(present('text', `start${'x'.repeat(2000)}final`, 49)).toBe(
    'start\n[… 2000 characters cut …]\nfinal',
  );
  expect(present('text', '😀'.repeat(40), 49).isWellFormed()).toBe(true);
});

test('a summary is one short line', () => {
  expect(present('summary', ' a\n\n b ', 10)).toBe('a b');
  expect(present('summary', 'x'.repeat(999), 10)).toBe(`${'x'.repeat(200)}…`);
});

test('each string is replaced once, and those in a list go by the name of the list', () => {
  const view = {
    plan_id: 'a',
    influenced_by: ['b'],
    rows: [{ valid: 'c', child_plan_ids: ['d'] }],
  };
  const json = serialize(view, (field, text) => (isIdField(field) ? text : `${text}!`));
  expect(JSON.parse(json)).toEqual({ ...view, rows: [{ valid: 'c!', child_plan_ids: ['d'] }] });
});
