import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createLocalEmbedder, SemanticEmbeddingStrategy } from '@hardwon/context-strategies';

const program =
  process.env.HARDWON_BIN ?? join(import.meta.dirname, '../../../../packages/cli/dist/hardwon.js');
const modules = join(import.meta.dirname, '../../node_modules');
/** The library and the CLI share one download, which is kept between runs. */
const cache = join(modules, '.cache');
const scratch = mkdtempSync(join(tmpdir(), 'hardwon-embeddings-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const embedder = createLocalEmbedder({
  resolve_from: import.meta.dirname,
  cache_dir: join(cache, 'hardwon', 'models'),
});
const strategy = new SemanticEmbeddingStrategy({ embedder });

/** Later contents have higher given scores. */
async function find(query, contents, using = strategy) {
  const fragments = contents.map((content, place) => ({
    uko_node: `project://app/${place}`,
    content,
    score: place / 10,
    tokens: 10,
    depth: 3,
  }));
  const packed = await using.assemble(fragments, { max_tokens: 1000 }, { query });
  return packed.map(({ content }) => content);
}

test('"car" finds an automobile, which the lexical default cannot', async () => {
  const contents = ['Service record of an automobile', 'Recipe for lemon cake'];
  assert.deepEqual(await find('car', contents), [contents[0]]);
  assert.deepEqual(await find('car', contents, new SemanticEmbeddingStrategy()), []);
});

test('the most similar fragment comes first, whatever the given scores', async () => {
  const contents = [
    'Payment gateway retry loop',
    'Payment history report',
    'Newsletter template editor',
  ];
  assert.equal((await find('payment gateway retry', contents))[0], contents[0]);
});

test('unrelated fragments are left out, in other fields and in the same one', async () => {
  assert.deepEqual(await find('volcanic eruption', ['payment gateway', 'mail queue']), []);
  assert.deepEqual(await find('machine learning', ['socket timeout', 'zip archive module']), []);
});

test('an empty fragment, or none, gives nothing', async () => {
  assert.deepEqual(await find('pay', ['']), []);
  assert.deepEqual(await find('pay', []), []);
});

test('with no query, the given scores decide', async () => {
  assert.deepEqual(await find(undefined, ['one', 'two']), ['two', 'one']);
});

test('it describes itself as it does without a model', () => {
  assert.deepEqual([strategy.canHandle({ query: 'pay' }), strategy.canHandle({})], [0.6, 0.1]);
  assert.equal(strategy.capabilities.semantic_search, true);
  assert.match(strategy.explain(), /semantic/);
});

test('the CLI finds the library in the project, and code by its meaning', () => {
  mkdirSync(join(scratch, 'src'));
  symlinkSync(modules, join(scratch, 'node_modules'));
  writeFileSync(
    join(scratch, 'src/fleet.py'),
    'def register_automobile(plate):\n    return plate\n',
  );
  writeFileSync(join(scratch, 'src/bakery.py'), 'def bake_lemon_cake(oven):\n    return oven\n');
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [program, 'context', 'car', '--embedder', 'local', '--json'],
    {
      cwd: scratch,
      env: { ...process.env, HOME: scratch, XDG_CACHE_HOME: cache },
      encoding: 'utf8',
    },
  );
  const { data, warnings } = JSON.parse(stdout);
  assert.deepEqual(warnings, [], stderr);
  assert.equal(data.files[0], 'src/fleet.py');
});
