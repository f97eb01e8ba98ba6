import { execFileSync } from 'node:child_process';
import {
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { checkCodeIndexCache } from '.';
import { Tree } from './tree.fixture';

let tree;
beforeEach(() => void (tree = new Tree()));
afterEach(() => tree.remove());

const found = async (query = 'needle') => (await tree.ask({ query })).files.sort();
const git = (...args) => execFileSync('git', args, { cwd: tree.root, stdio: 'pipe' });
const cacheFile = () => join(tree.cache_dir, readdirSync(tree.cache_dir)[0]);

describe.each(['a repository', 'a plain folder'])('in %s', (kind) => {
  beforeEach(() => void (kind === 'a repository' && git('init', '-q')));

  test('ignore files apply, the inner over the outer', async () => {
    const paths = [
      'a.txt',
      'a.tmp',
      'out/a.txt',
      'sub/a.tmp',
      'sub/b.tmp',
      'sub/out/a.txt',
      '日本/é.txt',
    ];
    tree.write(Object.fromEntries(paths.map((path) => [path, 'needle'])));
    tree.write({ '.gitignore': '\ufeff*.tmp\r\n\r\n/out/\r\n', 'sub/.gitignore': '!a.tmp\n' });
    expect(await found()).toEqual(['a.txt', 'sub/a.tmp', 'sub/out/a.txt', '日本/é.txt']);
  });

  test('secrets, binaries, minified files and links are counted and left out', async () => {
    const key = ['-----BEGIN RSA PRIVATE', `KEY-----\n${'A'.repeat(64)}\nneedle`].join(' ');
    for (const path of [
      '.env',
      'api/.env.local',
      'tls.pem',
      'config/secrets.yml',
      'a.min.js',
      'secrets.py',
    ])
      tree.write({ [path]: 'needle' });
    tree.write({
      'deploy.txt': key,
      'a.bin': 'needle\0',
      'b.js': 'needle();'.repeat(900),
      'big.json': 'needle\n'.repeat(90_000),
    });
    tree.write({ '../outside/a.txt': 'needle' });
    symlinkSync('../outside', join(tree.root, 'folder'));
    symlinkSync('../outside/a.txt', join(tree.root, 'file.txt'));
    expect(await found()).toEqual(['secrets.py']);
    expect((await tree.open()).statistics.skipped).toEqual({
      secret: 5,
      minified: 2,
      binary: 1,
      too_large: 1,
      link: 2,
    });
  });
});

test('a tracked folder that became a link is not followed', async () => {
  tree.write({ 'lib/a.txt': 'needle' });
  git('init', '-q');
  git('add', '.');
  renameSync(join(tree.root, 'lib'), join(tree.scratch, 'moved'));
  symlinkSync('../moved', join(tree.root, 'lib'));
  expect(await found()).toEqual([]);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('a file with %s has the same lines as a clean one', async (_, save) => {
  tree.write({ 'a.py': save('def first():\n    return "café"\n\ndef needle():\n    pass\n') });
  const { fragments, text } = await tree.ask({ query: 'needle' });
  expect(fragments[0]).toMatchObject({
    uko_node: 'project://a.py#needle',
    start_line: 4,
    end_line: 5,
  });
  expect(text).toMatch(/^--- a.py:1-5\ndef first\(\):\n/);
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
