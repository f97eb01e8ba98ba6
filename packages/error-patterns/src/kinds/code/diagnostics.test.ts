import { expect, test } from '@jest/globals';
import { call, edit, fails, History, ok } from '../../history.fixture';

const lint = (...rules) =>
  fails(
    'npm run lint',
    `/app/src/a.ts\n${rules.map((rule, index) => `  ${index + 2}:1  error  Not good  ${rule}\n`).join('')}\n✖ 1 problem`,
  );
const FLOATING = lint('no-floating-promises');
const PASSES = ok('npm run lint');
const PATH = '/app/src/a.ts';
const PATCH =
  '*** Begin Patch\n*** Update File: src/a.ts\n@@\n open();\n-save();\n+await save();\n*** End Patch';
const SHOWN = { ...call('Read', { file_path: PATH }), output: '     1→open();\n     2→save();\n' };

async function fixesAfter(...actions) {
  const history = new History();
  await history.plan(...actions);
  return (await history.service.list()).flatMap(({ fixes }) => fixes);
}

test.each([
  ['Edit', edit(PATH, 'open();\n  save();', 'open();\n  await save();')],
  ['Edit of part of a line', SHOWN, edit(PATH, 'sa', 'await sa')],
  [
    'MultiEdit',
    SHOWN,
    call('MultiEdit', {
      file_path: PATH,
      edits: [
        { old_string: 'open();', new_string: 'open(1);' },
        { old_string: 'save();', new_string: 'await save();' },
      ],
    }),
  ],
  [
    'Write',
    SHOWN,
    call('Write', { file_path: PATH, content: '// new\r\nopen();\r\nawait save();\r\n' }),
  ],
  [
    'str_replace_editor',
    call('str_replace_editor', {
      command: 'str_replace',
      path: PATH,
      old_str: 'save();',
      new_str: 'await save();',
    }),
  ],
  ['apply_patch', call('apply_patch', PATCH)],
  ['apply_patch in a shell', ok(`apply_patch <<'E'\n${PATCH}\nE`)],
  ['sed -i', ok("sed -i '2s/save();/await save();/' src/a.ts")],
])('the edit is read from %s', async (_, ...edits) => {
  expect(await fixesAfter(FLOATING, ...edits, PASSES)).toMatchObject([
    {
      key: '+await',
      before: 'save();',
      text: 'await save();',
      uncertain: false,
      suppresses: false,
    },
  ]);
});

test.each([
  ['was never checked', edit(PATH), ok('npm run format')],
  ['did not help', edit(PATH), FLOATING],
  [
    'did not apply',
    { ...edit(PATH), outcome: 'failed', output: 'String to replace not found in file.' },
    PASSES,
  ],
  ['was followed by a check of another file', edit(PATH), ok('npm run lint -- src/b.ts')],
  ['came with an autofix', edit(PATH), ok('npm run lint -- --fix')],
  ['came with new settings', edit(PATH), edit('/app/eslint.config.js'), PASSES],
  ['is in another file', edit('/app/src/b.ts'), PASSES],
  ['is on another line', SHOWN, edit(PATH, 'open();', 'open(1);'), PASSES],
])('an edit that %s is no fix', async (_, ...actions) => {
  expect(await fixesAfter(FLOATING, ...actions)).toEqual([]);
});

test('of edits that cannot be told apart, only one that recurs alone is taught', async () => {
  const history = new History();
  const awaits = edit(PATH, 'save();', 'await save();');
  await history.plans(2, FLOATING, awaits, edit(PATH, 'let n;', 'const n;'), PASSES);
  expect((await history.only()).preventive_checks).toEqual([]);
  await history.plan(FLOATING, awaits, edit(PATH, 'go(1);', 'go(2);'), PASSES);
  expect((await history.only()).preventive_checks[0]).toContain(
    'Write `await save();`, not `save();`',
  );
});

test('a line that one edit changes twice is not paired with an unlike one', async () => {
  const twice = edit(
    PATH,
    'save();\nsave();',
    '// eslint-disable-line eqeqeq\nawait save();\nawait save();',
  );
  expect(await fixesAfter(FLOATING, SHOWN, twice, PASSES)).toMatchObject([{ key: '+await' }]);
});

test('edits that differ only in their strings and numbers are one fix', async () => {
  const history = new History();
  for (const why of ['"no cart", 1', '"cannot pay", 2'])
    await history.plan(FLOATING, edit(PATH, 'save();', `save().catch(log(${why}));`), PASSES);
  expect((await history.only()).fixes).toMatchObject([{ plans: 2 }]);
});

test('a finding with no rule id is taught once most plans mend it alike', async () => {
  const history = new History();
  for (const name of ['os', 'io', 'fmt']) {
    expect(await history.check(edit('b.go'))).toEqual([]);
    await history.plan(
      fails(
        'go build ./...',
        `./a.go:4:2: "${name}" imported and not used\n./a.go:9:2: undefined: x${name}`,
      ),
      edit('a.go', `"${name}"`, ''),
      edit('a.go', `x${name}()`, `y${name}()`),
      ok('go build ./...'),
    );
  }
  expect(
    (await history.check(edit('b.go'))).map(({ pattern }) => pattern.preventive_checks),
  ).toEqual([[expect.stringMatching(/^Leave out lines like `"fmt"` .*3 of 3 plans/)]]);
});

test('a compile error that every plan mends differently is no lesson', async () => {
  const history = new History();
  for (const name of 'abcdefg')
    await history.plan(
      fails('tsc', `a.ts(2,1): error TS2304: Cannot find name '${name}'.`),
      edit('a.ts', `${name}();`, `${name}${name}();`),
      ok('tsc'),
    );
  expect(await history.only()).toMatchObject({ status: 'candidate', plans: 7 });
});

test('a code lesson retires after a long absence, and is marked when it returns', async () => {
  const history = new History();
  await history.plans(3, FLOATING, edit(PATH, 'save();', 'await save();'), PASSES);
  expect(await history.check(edit('b.ts'))).toMatchObject([{ blocking: false }]);

  await history.plans(50, ok('ls'));
  expect(await history.check(edit('b.ts'))).toEqual([]);
  expect((await history.service.topLessons({ project: 'shop' })).matches).toEqual([]);
  expect(await history.only()).toMatchObject({ status: 'retired' });
  await history.plan(FLOATING);
  expect(await history.only()).toMatchObject({ status: 'live', regressed: true });
});
