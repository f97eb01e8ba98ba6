import { expect, test } from '@jest/globals';
import { call, edit, History, ok } from '../../history.fixture';

const miss = (path, old_string) =>
  call(
    'Edit',
    { file_path: path, old_string, new_string: 'x' },
    'String to replace not found in file.',
  );
const rows = async (history) => (await history.service.report({ project: 'shop' })).rows;

test.each([
  [/tabs/, '    return total', '\treturn total'],
  [/tabs/, '\t\treturn total', '\t\t\treturn total'],
  [/leading spaces/, '\treturn total', '    return total'],
  [/CRLF/, 'first line\nsecond line', 'first line\r\nsecond line'],
  [/trailing whitespace/, 'first line\nsecond line', 'first line  \nsecond line'],
  [/quotes/, "It's free", 'It’s free'],
  [/line numbers/, '12→return total', 'return total'],
])('edits that miss for one reason teach %s', async (advice, missed, found) => {
  const history = new History();
  for (const path of ['cart.go', 'tax.go', 'Makefile'])
    await history.plan(miss(path, missed), ok(`cat ${path}`), edit(path, found));

  expect(await rows(history)).toMatchObject([
    { pattern: { kind: 'edit', plans: 3 }, fix: expect.stringMatching(advice) },
  ]);
  const { guidance } = await history.plan(miss('pay.go', 'func pay() {'));
  expect(guidance.preventive_checks).toEqual([expect.stringMatching(advice)]);
});

test('a patch misses in the same way', async () => {
  const patch = (indent, error?) =>
    call(
      'apply_patch',
      `*** Begin Patch\n*** Update File: a.go\n@@\n-${indent}return 1\n+${indent}return 2\n*** End Patch`,
      error,
    );
  const history = new History();
  await history.plans(
    3,
    patch('  ', 'apply_patch verification failed: Failed to find expected lines in a.go:'),
    patch('\t'),
  );
  expect(await rows(history)).toMatchObject([{ fix: expect.stringMatching(/tabs/) }]);
});

test('an edit is warned of only if it is like those that always missed, and is never denied', async () => {
  const history = new History();
  await history.plans(4, miss('cart.go', '    return total'), edit('cart.go', '\treturn total'));
  expect(await history.check(edit('tax.go', '    return rate'))).toMatchObject([
    { blocking: false },
  ]);
  expect(await history.check(edit('tax.go', '\treturn rate'))).toEqual([]);
  expect(await history.check(edit('tax.py', '    return rate'))).toEqual([]);
});

test('misses with no one reason teach nothing', async () => {
  const history = new History();
  await history.plans(
    4,
    miss('a.go', '\treturn total'),
    edit('a.go', '\treturn sum'),
    edit('b.go', '\t\treturn total'),
  );
  expect(await history.service.list()).toEqual([]);
});

const write = (file_path, content, error?) => call('Write', { file_path, content }, error);

test.each([
  (path) => `PreToolUse:Write hook error: [./licence.sh]: ${path} lacks the licence header`,
  (path) => `Write operation blocked by hook:\n- [./licence.sh]: ${path} lacks the licence header`,
  (path) => `Tool execution blocked: ${path} lacks the licence header`,
  (path) => `${path} lacks the licence header, which every file must have`,
])("what the project's hook keeps refusing is said in its words: %#", async (refusal) => {
  const history = new History();
  for (const path of ['lib/cart.rs', 'lib/tax.rs', 'lib/pay.rs'])
    await history.plan(
      write(path, 'fn a() {}', refusal(path)),
      write(path, '// SPDX: MIT\nfn a() {}'),
    );

  expect(await rows(history)).toMatchObject([
    {
      pattern: { kind: 'edit', plans: 3 },
      fix: expect.stringContaining('lacks the licence header'),
    },
  ]);
  expect(await history.check(write('lib/ship.rs', 'fn b() {}'))).toMatchObject([
    { blocking: false },
  ]);
  expect(await history.check(write('lib/ship.rs', '// SPDX: MIT\nfn b() {}'))).toEqual([]);
  expect(await history.check(write('docs/ship.md', '# Ship'))).toEqual([]);
});

test.each([
  'PreToolUse:Write hook error: hardwon denied this edit',
  'hardwon: generated files must not be edited',
  'You must read the file before overwriting it.',
  'File has not been read yet. Read it first before writing to it.',
  'File path must be absolute: gen/a.ts',
])('%j is no lesson about edits', async (error) => {
  const history = new History();
  await history.plans(3, write('gen/a.ts', '', error));
  expect((await history.service.list()).filter(({ kind }) => kind === 'edit')).toEqual([]);
});

test('a miss that comes only now and then is not retired by an ordinary lull', async () => {
  const history = new History();
  const fine = edit('a.go', '\treturn total');
  for (let round = 0; round < 4; round++) {
    await history.plan(miss('a.go', '\t\treturn total'), fine);
    await history.plans(round < 3 ? 5 : 12, fine);
  }
  expect(await rows(history)).toHaveLength(1);
  await history.plans(15, fine);
  expect(await rows(history)).toEqual([]);
});
