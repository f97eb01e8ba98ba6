import { expect, test } from '@jest/globals';
import { nestSymbols } from '../fragments/passages';
import { outlineFile } from './outline-file';

async function outline(path, ...lines) {
  const { symbols, imports } = await outlineFile(path, lines.join('\n'));
  const nested = nestSymbols(symbols);
  return {
    names: nested.map(({ full_name }) => full_name).join(' '),
    imports: imports.join(' '),
    nested,
  };
}

test.each([
  [
    'a.ts',
    'Job Pool Pool.close Pool.drain open LIMIT',
    './b.js @/lib/c zod',
    [
      "import { b } from './b.js';",
      "export * from '@/lib/c';",
      "import 'zod';",
      'interface Job {}',
      'export class Pool {',
      '  close() {}',
      '  drain = () => {};',
      '}',
      'export const open = () => 1;',
      'const LIMIT = 3;',
    ],
  ],
  ['a.tsx', 'View', '', ['export function View(): Element { return <p>hi</p>; }']],
  [
    'a.js',
    'b use',
    '../b',
    ["const b = require('../b');", 'app.use = function () {', '  function local() {}', '};'],
  ],
  [
    'a.py',
    'LIMIT Pool Pool.close',
    'os/path ./../db ./../db/pool',
    [
      'import os.path',
      'from ..db import pool',
      'LIMIT = 3',
      'class Pool:',
      '    async def close(self): pass',
    ],
  ],
  [
    'a.go',
    'Pool Close',
    'example.com/shop/db',
    [
      'package a',
      'import ("fmt"; "example.com/shop/db")',
      'type Pool struct{}',
      'func (p *Pool) Close() {}',
    ],
  ],
  [
    'a.rs',
    'Pool Pool Pool.close',
    './db src/db/Job src/db/',
    [
      'mod db;',
      'use crate::db::Job;',
      'struct Pool<T>(T);',
      'impl<T> Pool<T> {',
      '  fn close(&self) {}',
      '}',
    ],
  ],
  [
    'A.java',
    'Pool Pool.close',
    'shop/db/Job',
    ['import shop.db.Job;', 'class Pool {', '  void close() {}', '}'],
  ],
  [
    'a.c',
    'pool pool_open',
    'db/job',
    [
      '#include "db/job.h"',
      'struct pool { int n; };',
      'static struct pool *pool_open(int n) { return 0; }',
    ],
  ],
  ['a.cpp', 'db db.Pool.close', '', ['namespace db {', 'void Pool::close() {}', '}']],
  [
    'A.cs',
    'Pool Pool.Close',
    'Shop/Db',
    ['using Shop.Db;', 'class Pool {', '  void Close() {}', '}'],
  ],
  [
    'a.rb',
    'Db Db.Pool Db.Pool.close',
    './job',
    ["require_relative 'job'", 'module Db', '  class Pool', '    def close; end', '  end', 'end'],
  ],
  [
    'a.php',
    'Pool Pool.close',
    'App/Db/Job',
    ['<?php', 'use App\\Db\\Job;', 'class Pool {', '  function close() {}', '}'],
  ],
  [
    'a.md',
    'Guide Guide.Setup Other',
    '',
    [
      '---',
      'title: x',
      '---',
      '# Guide',
      '```sh',
      '# a comment',
      '```',
      '## Setup ##',
      '',
      'Other',
      '=====',
    ],
  ],
  ['a.toml', '', '', ['[pool]']],
])('outlines %s', async (path, names, imports, lines) => {
  expect(await outline(path, ...lines)).toMatchObject({ names, imports });
});

test('a symbol starts at its comment or decorator, and its signature is one line', async () => {
  const { nested } = await outline(
    'a.py',
    'x("日本語 🎉")',
    '# Why.',
    '@cached',
    'def load(a,',
    '         b):',
    '    pass',
    '',
  );
  expect(nested).toMatchObject([
    { name: 'load', start_line: 2, end_line: 6, signature: 'def load(a, b):' },
  ]);
});

test('a one-line definition above is no preamble', async () => {
  const { names } = await outline(
    'A.java',
    'class A {',
    '@Test void a() {}',
    '@Test void b() {}',
    '}',
  );
  expect(names).toBe('A A.a A.b');
});

test('syntax errors and deep nesting leave what can be made out', async () => {
  expect((await outline('a.py', 'def good(): pass', 'def (((')).names).toBe('good');
  expect(
    (await outline('a.js', 'function good() {}', `f(${'[\n'.repeat(3000)}${']'.repeat(3000)})`))
      .names,
  ).toBe('good');
});
