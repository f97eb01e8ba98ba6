import { expect, test } from '@jest/globals';
import { PathFinder } from './path-finder';
import { findMentions } from './search/mentions';

const finder = new PathFinder([
  'src/shop/db/__init__.py',
  'src/shop/db/pool.py',
  'src/shop/json.py',
  'web/pool.ts',
  'web/ui/index.ts',
  'old/web/pool.ts',
  'db/a.go',
  'db/b.go',
]);

test.each([
  ['web/app.ts', './pool', ['web/pool.ts']],
  ['web/app.ts', './ui', ['web/ui/index.ts']],
  ['web/app.ts', '../../pool', []],
  ['src/shop/app.py', 'shop/db', ['src/shop/db/__init__.py']],
  ['src/shop/app.py', 'json', []],
  ['main.go', 'example.com/shop/db', ['db/a.go', 'db/b.go']],
])('%s importing %s', (from, specifier, paths) => {
  expect(finder.resolveImport(from, specifier)).toEqual(paths);
});

test.each([
  [
    'File "/venv/lib/shop/db/pool.py", line 12, in close',
    { 'src/shop/db/pool.py': { certainty: 1, lines: [12] } },
  ],
  [
    'at close (C:\\work\\old\\web\\pool.ts:7:3)',
    { 'old/web/pool.ts': { certainty: 1, lines: [7] } },
  ],
  ['See pool.py.', { 'src/shop/db/pool.py': { certainty: 1, lines: [] } }],
  ['shop.db.pool.Pool.close hangs', { 'src/shop/db/pool.py': { certainty: 0.3, lines: [] } }],
  ['File "/usr/lib/multiprocessing/pool.py", line 3', {}],
])('reads the files named in: %s', (task, mentions) => {
  expect(Object.fromEntries(findMentions(task, finder))).toEqual(mentions);
});
