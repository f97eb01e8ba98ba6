import { expect, test } from '@jest/globals';
import { findMentions } from './mentions';

const failing = (trigger, fix, more) => ({
  id: trigger,
  kind: 'command',
  status: 'live',
  triggers: [trigger],
  fixes: fix ? [{ text: fix, kind: 'instead', ...more }] : [],
});
const PATTERNS = [
  failing('command:make'),
  failing('command:npm run lint', 'pnpm lint'),
  failing('path:config.yml'),
  failing('command:npm run check', 'npm run format', { kind: 'first' }),
  failing('command:quiet go', 'go test', { change: { sort: 'drop', from: 'quiet', to: 'go' } }),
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
  'Start every command with `quiet`.',
])('%j names something that fails', (line) => {
  expect(linesIn(`# Notes\r\n${line}\r\n`)).toEqual([2]);
});

test.each([
  'Please make sure of it.',
  'Run `npm run check` before you commit.',
  'Never run `make` here.',
  '`quiet` shortens the output of git.',
  'Never prefix a command with `quiet`.',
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
