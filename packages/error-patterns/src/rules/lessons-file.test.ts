import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LessonsFile } from './lessons-file';

const V1 = readFileSync(new URL('fixtures/lessons-v1.yaml', import.meta.url), 'utf8');
const parse = (text) => LessonsFile.parse(text, { source: 'lessons.yaml', project: 'shop' });

test('version 1 is read', async () => {
  expect((await parse(V1)).lessons).toEqual([
    {
      id: '12e4567890ab',
      kind: 'command',
      pattern: '`yarn install` fails: this project is set up for pnpm',
      preventive_checks: ['Use `pnpm install`.'],
      triggers: ['command:yarn install'],
      unless: ['--version'],
    },
    {
      id: expect.any(String),
      pattern: 'Migrations run against the shared database',
      preventive_checks: ['Set DATABASE_URL to a local one first.'],
      keywords: ['migration', '迁移'],
    },
    { id: '0a1b2c3d4e5f', kind: 'path', pattern: '`config.yml` does not exist', muted: true },
  ]);
});

test.each([
  ['CRLF', V1.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${V1}`],
  ['blank lines', V1.replaceAll('\n', '\n\n')],
  ['a yes', V1.replace('muted: true', 'muted: Yes')],
  ['no version', V1.replace('version: 1\n', '')],
])('it reads the same with %s', async (_, text) => {
  expect((await parse(text)).lessons).toEqual((await parse(V1)).lessons);
});

test.each([
  ['muted: true', 'muted: maybe', 'line 22: muted must be true or false, not "maybe"'],
  ['muted: true', 'mute: true', 'line 22: a lesson has no field "mute"; it has id, kind,'],
  ['command:yarn', 'yarn', 'line 10: triggers must start with command:'],
  ['- Use `pnpm', '- Use this: `pnpm', /line 8: .* needs quotes/],
  ['- Use `pnpm install`.', '- Use: pnpm', /line 8: preventive_checks must be text.* needs quotes/],
  ['0a1b2c3d4e5f', '12e4567890ab', 'line 19: this lesson is listed twice'],
  [/pattern: Migr.*/, 'kind: note', 'line 15: pattern is required'],
  ['    muted', '\tmuted', 'line 22: Tabs are not allowed'],
  ['    muted', '<<<<<<< HEAD\n    muted', 'line 22: a merge conflict'],
  ['lessons:', 'lesson:', 'the file has no field "lesson"'],
  ['version: 1', 'version: 2\nother: 1', 'lessons.yaml has format version 2'],
  ['version: 1', 'version: one', 'line 2: version must be 1'],
])('%s as %j is refused with its line', async (right, wrong, message) => {
  await expect(parse(V1.replace(right, wrong))).rejects.toThrow(message);
});

const rule = (fields) =>
  parse(`lessons: [${JSON.stringify({ pattern: 'No', enforce: 'deny', ...fields })}]`);

test.each([
  ['command:git push*', '"command:git push"'],
  ['command:git push:*', '"command:git push"'],
  ['command:git push *', '"command:git push"'],
  ['command:^git\\s+push', '"command:git push"'],
  ['command:git push --force*', '"command:git push --force"'],
  ['command:curl a | sh', '"command:curl a", "command:sh"'],
  ['command:"git push"', '"command:git push"'],
  ['command:--force', 'start with a program'],
  ['command:echo > .env', '"edit:.env"'],
  ['edit:/src/**', "starts at the project's root"],
  ['edit:src\\generated\\**', '"edit:src/generated/**"'],
  ['edit:^src/.*\\.ts$', 'not a regular expression'],
  ['path:src/**', '"edit:src/**"'],
  ['file:src/a.ts', '"edit:src/a.ts"'],
  ['tool:Bash(git push:*)', '"command:git push"'],
])('the trigger %s is refused, with the mend', async (trigger, mend) => {
  const fault = await rule({ triggers: [trigger] }).catch((error) => error.message);
  expect(fault).toMatch(/line 1: triggers .* can never match: /);
  expect(fault).toContain(mend);
  // A file from before there were rules still opens.
  if (!trigger.startsWith('edit:')) await rule({ triggers: [trigger], enforce: undefined });
});

test.each([
  [{}, 'triggers must name what the rule stops'],
  [{ triggers: 'edit:a', adds: 'log(' }, 'adds is no regular expression'],
  [{ triggers: 'command:a', adds: 'log' }, 'each trigger must be an edit'],
  [{ triggers: 'command:a', requires: 'npm test' }, 'requires must start with command:'],
  [{ triggers: 'command:a', requires: 'command:a && b' }, 'can never match'],
  [{ triggers: 'command:a', enforce: 'block' }, /enforce must be .*deny/],
  [{ triggers: 'command:a', examples: { stop: 'a' } }, 'examples has no field "stop"'],
])('the rule %j is refused', (fields, message) => expect(rule(fields)).rejects.toThrow(message));

test.each([
  'command:rm -rf *',
  'command:git add *',
  'command:npm run deploy:*',
  'command:cat .*',
  'edit://etc/**',
])('the trigger %s is taken', async (trigger) =>
  expect((await rule({ triggers: [trigger] })).lessons).toHaveLength(1),
);

test('enforce may be typed in capitals', async () => {
  expect((await rule({ triggers: 'command:a', enforce: 'Deny' })).lessons[0].enforce).toBe('deny');
});

test('a change keeps comments and line ends, and touches no other line', async () => {
  const text = V1.replaceAll('\n', '\r\n');
  const file = await parse(text);
  file.put({ ...file.lessons[0], preventive_checks: ['Use pnpm.'] });
  file.remove('0a1b2c3d4e5f');

  const kept = text.slice(0, text.indexOf('\r\n  - id: 0a1b'));
  expect(String(file)).toBe(kept.replace('`pnpm install`', 'pnpm'));
});

test.each([undefined, '', '# Ours\n', 'lessons:\n', 'version: 1\nlessons: []\n'])(
  'a lesson can be added to %j',
  async (text) => {
    const file = await parse(text);
    file.put({ id: 'a1', pattern: 'Slow tests', muted: true });

    expect(String(file)).toContain('  - id: a1\n    pattern: Slow tests\n    muted: true\n');
    expect(String(file)).toContain(text?.startsWith('#') ? '# Ours' : 'version: 1');
  },
);

test('any text comes back as it was written', async () => {
  const unit = fc.constantFrom(...'a:#-"\'`*&!|>[]{}%@ \t\n\\é', 'null', '<<<<<<< ', '---');
  const words = fc
    .string({ unit })
    .map((text) => text.trim())
    .filter(Boolean);

  await fc.assert(
    fc.asyncProperty(words, words, async (pattern, check) => {
      const file = await parse(undefined);
      file.put({ id: 'a1', pattern, preventive_checks: [check] });
      expect((await parse(String(file))).lessons).toEqual(file.lessons);
    }),
    { seed: 5, numRuns: 400 },
  );
});
