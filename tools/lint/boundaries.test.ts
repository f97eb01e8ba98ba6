import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Linter } from 'eslint';
import { boundaries } from './boundaries';

const root = join(import.meta.dirname, '../..');

function lint(file, code) {
  const config = {
    files: ['**/*.ts'],
    plugins: { own: { rules: { boundaries } } },
    rules: { 'own/boundaries': 2 },
  };
  return new Linter({ cwd: root })
    .verify(code, config, join(root, 'packages', file))
    .map(({ message }) => message)
    .join();
}

const CASES = [
  ['loop/src/a.ts', "import '@hardwon/redact'; import 'node:fs'; import './b'", /^$/],
  ['error-patterns/src/a.ts', "import '@hardwon/loop'", /in layer 3 and can't import/],
  [
    'error-patterns/src/a.ts',
    "export { a } from '@hardwon/decision-hooks'",
    /in layer 3 and can't import/,
  ],
  ['decision-hooks/src/a.ts', "await import('@hardwon/redact')", /doesn't declare/],
  ['core-types/src/a.ts', "import 'fast-check'", /doesn't declare/],
  ['core-types/src/a.test.ts', "import 'fast-check'", /^$/],
  ['core-types/src/a.test.ts', "import 'kysely'", /doesn't declare/],
  ['loop/src/a.ts', "import '../../store/src/store'", /leaves the package/],
];

for (const [file, code, expected] of CASES) {
  test(`${file}: ${code}`, () => assert.match(lint(file, code), expected));
}
