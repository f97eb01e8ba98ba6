import { execFileSync } from 'node:child_process';
import { renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { Tree } from '../tree.fixture';

let tree;
beforeEach(() => void (tree = new Tree()));
afterEach(() => tree.remove());

const found = async (query = 'needle') => (await tree.ask({ query })).files.sort();
const git = (...args) => execFileSync('git', args, { cwd: tree.root, stdio: 'pipe' });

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

test('a file that is not UTF-8 is named, and not shown', async () => {
  tree.write({
    'latin.py': Buffer.from('needle = "café"', 'latin1'),
    'wide.py': Buffer.from('needle = 1', 'utf16le'),
    'blob.bin': Buffer.from([0xff, 0, 1]),
  });
  await tree.open();
  expect(await tree.ask({ query: 'needle' })).toMatchObject({
    text: '',
    warnings: ['Left out, since the text is not UTF-8: latin.py, wide.py.'],
  });
});

test('a notebook gives its code, and not its outputs', async () => {
  const outputs = [{ text: ['haystack\n'], data: { 'image/png': 'AAAA'.repeat(300_000) } }];
  const cells = [
    { cell_type: 'markdown', source: '# Title' },
    { cell_type: 'code', source: ['%time\n', 'def needle():\n', '    pass'], outputs },
  ];
  tree.write({ 'a.ipynb': JSON.stringify({ cells }) });
  const { text, fragments } = await tree.ask({ query: 'needle' });
  expect(text).toBe('--- a.ipynb:1-4\n# %% cell 2\n%time\ndef needle():\n    pass\n');
  expect(fragments[0].uko_node).toBe('project://a.ipynb#needle');
  expect(await found('haystack')).toEqual([]);
});

test.each([
  ['a long string', `const LOGO = "${'f(x);'.repeat(9000)}";`],
  ['a long list', `const PRIMES = [${'7919, '.repeat(9000)}];`],
  ['a stray NUL', 'const SEPARATOR = "\0";'],
])('a hand-written file with %s is indexed', async (_, line) => {
  tree.write({ 'a.js': `${line}\nfunction needle() {\n  return 1;\n}\n` });
  const { text } = await tree.ask({ query: 'needle' }, 500);
  expect(text).toContain('function needle() {\n  return 1;\n}');
  expect(text).not.toContain('\0');
});

test('minified code is left out, though a licence stands above it', async () => {
  tree.write({ 'a.js': `/*\n * MIT\n */\n${'needle("a");'.repeat(900)}\n` });
  expect(await found()).toEqual([]);
});

test('nested repositories are indexed by their own rules, and worktrees are not', async () => {
  tree.write({ 'a.txt': 'needle', 'inner/b.txt': 'needle', 'inner/c.txt': 'needle' });
  tree.write({ 'inner/.gitignore': 'c.txt', 'module/d.txt': 'needle' });
  const commit = ['-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '-qm', 'a'];
  for (const folder of ['inner', 'module', '.']) git('init', '-q', folder);
  git('-C', 'module', 'add', '.');
  git('-C', 'module', ...commit);
  git('add', 'a.txt', 'module');
  git(...commit);
  git('worktree', 'add', '-q', 'copy');
  expect(await found()).toEqual(['a.txt', 'inner/b.txt', 'module/d.txt']);
});

test.each([
  ['.env', 'it holds secrets'],
  ['lib/a.min.js', 'it is minified'],
  ['out/a.js', 'git ignores it'],
])('%s, when asked for, gets its reason', async (path, reason) => {
  tree.write({ [path]: 'needle', '.gitignore': 'out' });
  await expect(tree.ask({ focus: path })).rejects.toThrow(`"${path}" was left out: ${reason}`);
  expect((await tree.ask({ query: `What is in ${path}?` })).warnings).toEqual([
    `${path} was left out: ${reason}.`,
  ]);
});

test.each([
  [
    'App.vue',
    '<template><p>"</p></template>\n<script setup lang="ts">\nimport B from "./lib/b.vue"\n</script>',
  ],
  ['App.svelte', '<script>import B from "$lib/b.vue";</script>\n<B />'],
  ['app.ts', 'import B from "#parts/b.vue";'],
  ['exact.ts', 'import B from "button";'],
])('the imports of %s are followed', async (name, text) => {
  tree.write({
    'base.json':
      '{ "compilerOptions": { "paths": { "#parts/*": ["web/src/lib/*"], "button": ["web/src/lib/b.vue"], } } }',
    'web/tsconfig.json': '\ufeff// settings\r\n{ "extends": ["@tsconfig/absent", "../base"] }',
    'web/svelte.config.js': '',
    'web/src/lib/b.vue': '<template />\n<script>\nfunction press() {}\n</script>',
    [`web/src/${name}`]: text,
  });
  const { files } = await tree.ask({ focus: `web/src/${name}` });
  expect(files).toEqual([`web/src/${name}`, 'web/src/lib/b.vue']);
  const { fragments } = await tree.ask({ focus: 'web/src/lib/b.vue#press' });
  expect(fragments[0]).toMatchObject({ start_line: 3, end_line: 3 });
});
