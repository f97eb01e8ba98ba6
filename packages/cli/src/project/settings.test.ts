import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { readSettings } from './settings';

const folder = mkdtempSync(join(tmpdir(), 'hardwon-settings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, 'config.json'), content);
  return readSettings(join(folder, 'config.json'));
}

const first = readFileSync(new URL('fixtures/config-v1.json', import.meta.url), 'utf8');

test.each([
  ['as released', first],
  ['with CRLF and a byte-order mark', `\ufeff${first.replaceAll('\n', '\r\n')}`],
  ['with blank lines, a comment and a trailing comma', first.replace('\n}', ', // 設定\n\n}')],
])('version 1 is read %s', (_, content) => {
  expect(read(content)).toMatchObject(JSON.parse(first));
});

test('an empty file gives the defaults', () => {
  expect(read('\n')).toMatchObject({ deny: true, budget: 8000 });
});

test.each([
  [
    '{\n"deny": true\n"budget": 1 }',
    'config.json, line 3: this is not valid JSON (comma expected)',
  ],
  ['{\n\n"deny": "no" }', 'line 3: deny must be true or false, not "no"'],
  ['{\n"budgte": 1 }', 'line 2: "budgte" is no setting'],
  ['[1]', 'the settings must be an object'],
  ['{ "version": 2, "new": 1 }', 'has format version 2'],
  [Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8'],
  [Buffer.from('{\n"project": "café" }', 'latin1'), 'line 2: this is not UTF-8'],
])('a faulty file is refused with its line and cause (%#)', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
