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
    '`await save();` (in 3 of 3 plans)',
  );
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
