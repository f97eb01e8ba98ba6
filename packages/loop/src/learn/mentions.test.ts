import { expect, test } from '@jest/globals';
import { findMentions } from './mentions';

const failing = (trigger, fix) => ({
  id: trigger,
  kind: 'command',
  status: 'live',
  triggers: [trigger],
  fixes: fix ? [{ text: fix }] : [],
});
const PATTERNS = [
  failing('command:make'),
  failing('command:npm run lint', 'pnpm lint'),
  failing('path:config.yml'),
];
const linesIn = (text) =>
  findMentions([{ file: 'AGENTS.md', text }], PATTERNS).map(({ line }) => line);

test.each([
  'Build with `make all`.',
  'Always run make first.',
  '- Build: make',
  '`cd web && CI=1 make`',
  'First npm run lint.',
  'Settings are in ./config.yml.',
])('%j names something that fails', (line) => {
  expect(linesIn(`# Notes\r\n${line}\r\n`)).toEqual([2]);
});

test.each([
  'Please make sure of it.',
  '`cmake .` or `cargo make`',
  '`npm run lint:fix`',
  'Use `pnpm lint`, never `npm run lint`.',
  'See web/config.yml and config.yml.example',
  '<!-- hardwon:start -->\n`make` fails\n<!-- hardwon:end -->',
])('%j does not', (line) => {
  expect(linesIn(line)).toEqual([]);
});

test('a fenced block is code', () => {
  expect(linesIn('```sh\nnix run make\n$ make test\n```')).toEqual([3]);
});
