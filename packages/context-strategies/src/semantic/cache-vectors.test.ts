import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { cacheVectors } from '..';

let folder, asked;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'hardwon-vectors-'));
  asked = [];
});
afterEach(() => rmSync(folder, { recursive: true }));

async function embed(model, texts, directory = folder) {
  const embedder = {
    model,
    embed: async (list) => (asked.push(...list), list.map(({ length }) => [length, 0.5])),
  };
  return (await cacheVectors(embedder, directory).embed(texts)).map((vector) => Array.from(vector));
}

test('vectors are kept by model and text', async () => {
  await embed('one', ['a', 'bb', 'a']);
  expect(await embed('one', ['ccc', 'a'])).toEqual([
    [3, 0.5],
    [1, 0.5],
  ]);
  await embed('two', ['a']);
  expect(asked).toEqual(['a', 'bb', 'ccc', 'a']);
});

test('a damaged vector is made again', async () => {
  await embed('one', ['a']);
  const [name] = readdirSync(join(folder, 'vectors-v1'));
  writeFileSync(join(folder, 'vectors-v1', name), 'twelve bytes');
  expect(await embed('one', ['a'])).toEqual([[1, 0.5]]);
});

test('a folder that cannot be written is no fault', async () => {
  writeFileSync(join(folder, 'file'), '');
  expect(await embed('one', ['a'], join(folder, 'file'))).toEqual([[1, 0.5]]);
});

test('a vector of version 1 is read', async () => {
  const fixture = readFileSync(new URL('../../fixtures/vector-v1.json', import.meta.url), 'utf8');
  const { model, text, file, hex, vector } = JSON.parse(fixture);
  mkdirSync(join(folder, 'vectors-v1'));
  writeFileSync(join(folder, file), Buffer.from(hex, 'hex'));
  expect(await embed(model, [text])).toEqual([vector]);
  expect(asked).toEqual([]);
});
