import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { checkCodeIndexCache } from '.';
import { Tree } from './tree.fixture';

let tree;
beforeEach(() => void (tree = new Tree()));
afterEach(() => tree.remove());

const found = async (query = 'needle') => (await tree.ask({ query })).files.sort();
const cacheFile = () => join(tree.cache_dir, readdirSync(tree.cache_dir)[0]);

test('a token in a source file is in no output, embedding or cache, and lines keep their numbers', async () => {
  const body = 'k7q2m9x4b8w1z5c3v6n0j2h8g4f7d1s9a3p5';
  tree.write({
    'a.py': `TOKEN = "ghp_${body}"\n\ndef needle(key="ghp_${body}"):\n    pass\n`,
    '../cache/code-index-v1.bin': body,
  });
  const embedded = [];
  const embed = async (texts) => texts.map((text) => [embedded.push(text)]);
  for (const max_tokens of [30, 4000]) {
    const result = await tree.ask({ query: 'needle', focus: 'a.py' }, max_tokens, {
      embedder: { model: 'toy', embed },
    });
    expect(JSON.stringify([result, embedded])).not.toContain(body);
  }
  expect((await tree.ask({ query: 'needle' })).text).toBe(
    '--- a.py:1-4\nTOKEN = "[REDACTED]"\n\ndef needle(key="[REDACTED]"):\n    pass\n',
  );
  expect(readdirSync(tree.cache_dir)).toHaveLength(1);
  expect(readFileSync(cacheFile(), 'latin1')).not.toMatch(/k7q2|s9a3p5/);
});

describe('the cache', () => {
  beforeEach(() => tree.write({ 'a.txt': 'needle one', 'b.txt': 'thread two' }));

  test('sees an edit that keeps the size and the time, and forgets its old words', async () => {
    const keepTime = () => utimesSync(join(tree.root, 'b.txt'), 1000, 1000);
    keepTime();
    await tree.open();
    tree.write({ 'b.txt': 'needle two' });
    keepTime();
    expect(await found()).toEqual(['a.txt', 'b.txt']);
    expect(readFileSync(cacheFile(), 'latin1')).not.toContain('thread');
  });

  test('gives after changes what a fresh index gives', async () => {
    tree.write({ 'c.js': 'import "./d"; needle()' });
    await tree.open();
    rmSync(join(tree.root, 'a.txt'));
    tree.write({ 'd.js': 'function needle() { two() }' });
    await tree.open();
    const warm = await tree.ask({ query: 'needle two' });
    rmSync(tree.cache_dir, { recursive: true });
    expect(await tree.ask({ query: 'needle two' })).toEqual(warm);
  });

  test.each([
    ['emptied', () => ''],
    ['cut short', (bytes) => bytes.subarray(0, -9)],
    [
      'changed in one word',
      (bytes) => Buffer.from(bytes.toString('latin1').replace('needl', 'noodl'), 'latin1'),
    ],
  ])('is rebuilt when it is %s', async (_, damage) => {
    expect(checkCodeIndexCache(tree.cache_dir).status).toBe('missing');
    await tree.open();
    writeFileSync(cacheFile(), damage(readFileSync(cacheFile())));
    expect(checkCodeIndexCache(tree.cache_dir).status).toBe('damaged');
    expect(await found()).toEqual(['a.txt']);
    expect(checkCodeIndexCache(tree.cache_dir)).toEqual({ status: 'sound', files: 2 });
  });

  test('that cannot be written is reported, and the search works', async () => {
    writeFileSync(tree.cache_dir, '');
    expect((await tree.open()).cache_error).toContain('EEXIST');
    expect(await found()).toEqual(['a.txt']);
  });
});

test('a model can find a file that shares no word with the task', async () => {
  tree.write({ 'a.txt': 'automobile', 'b.txt': 'teapot' });
  const embed = async (texts) =>
    texts.map((text) => (/car|automobile/.test(text) ? [1, 0] : [0, 1]));
  expect(
    (await tree.ask({ query: 'car' }, 100, { embedder: { model: 'toy', embed } })).files,
  ).toEqual(['a.txt']);
});

test('a large budget is filled from more than the leading files', async () => {
  for (let file = 0; file < 200; file++)
    tree.write({ [`n${file}.txt`]: `needle ${file}\n`.repeat(5) });
  const { tokens } = await tree.ask({ query: 'needle' }, 5000);
  expect(tokens).toBeGreaterThan(4500);
});
