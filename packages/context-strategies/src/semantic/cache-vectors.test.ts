import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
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

async function embed(model, texts, directory = folder, options = {}) {
  const embedder = {
    model,
    embed: async (list) => (asked.push(...list), list.map(({ length }) => [length, 0.5])),
  };
  return (await cacheVectors(embedder, directory, options).embed(texts)).map((vector) =>
    Array.from(vector),
  );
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

test('what was not used for a month goes, and so does the oldest past the limit', async () => {
  const vectors = join(folder, 'vectors-v1');
  const age = (days) => {
    const then = new Date(Date.now() - days * 86_400_000);
    for (const name of readdirSync(vectors)) utimesSync(join(vectors, name), then, then);
  };
  await embed('one', ['used', 'unused']);
  age(31);
  await embed('one', ['used', 'new']);
  expect(readdirSync(vectors)).toHaveLength(2);
  age(1);
  await embed('one', ['new', 'newer'], folder, { max_bytes: 24 });
  asked = [];
  await embed('one', ['unused', 'used', 'new', 'newer']);
  expect(asked).toEqual(['unused', 'used']);
});
