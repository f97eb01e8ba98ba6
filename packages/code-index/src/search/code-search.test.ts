import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Tree } from '../tree.fixture';

let tree;
beforeEach(() => void (tree = new Tree()));
afterEach(() => tree.remove());

const sources = async (query) =>
  (await tree.ask({ query })).files.filter((path) => path.startsWith('src/'));

test('a test that matches points to the source that it is named after', async () => {
  tree.write({
    'src/basket.py': 'total = 1',
    'src/voucher.py': 'total = 2',
    'tests/test_voucher.py': 'def test_total_is_never_negative(): pass',
  });
  expect(await sources('the total is negative')).toEqual(['src/voucher.py', 'src/basket.py']);
});

test('words that stand together count for more than the same words apart', async () => {
  const filler = 'pad\n'.repeat(35);
  tree.write({ 'src/a.py': `idle\n${filler}socket`, 'src/b.py': `${filler}idle\nsocket` });
  expect(await sources('idle socket')).toEqual(['src/b.py', 'src/a.py']);
});

test("a report's template and list of versions match nothing", async () => {
  tree.write({ 'src/pool.py': 'leak = 1', 'src/about.py': 'numpy, checklist, environment' });
  const report = 'A leak\r\n<!-- checklist -->\r\n### Environment\r\nnumpy: 1.24.3\r\n';
  expect(await sources(report)).toEqual(['src/pool.py']);
});
