import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compileRule } from './compile';
import { findBreaches } from './find-breaches';
import { guardRules } from './guard';
import { progressOf } from './progress';

const around = { root: '/work/shop', home: '/home/ann' };
const rule = (trigger, fields = {}) =>
  compileRule({ pattern: 'No', triggers: [trigger], enforce: 'deny', ...fields });
const toAction = (call) => (typeof call === 'string' ? { command: call } : call);
const verdict = (one, call, more = {}) =>
  findBreaches([one].flat(), toAction(call), { ...around, ...more })[0]?.enforce;
const edit = (file_path, old_string = 'a', new_string = 'b') => ({
  tool: 'Edit',
  input: { file_path, old_string, new_string },
});
const patch = (text) => ({ tool: 'apply_patch', input: `*** Begin Patch\n${text}\n*** End Patch` });

function table(one, stops, spares, more = {}) {
  test.each(stops)('stops %j', (call) => expect(verdict(one, call, more)).toBe('deny'));
  test.each(spares)('spares %j', (call) => expect(verdict(one, call, more)).toBeUndefined());
}

// prettier-ignore
describe.each([
  ['command:git push --force',
    ['git push -fu origin main', 'git push origin +main', 'git push origin +HEAD:main', 'git -C a -c x=y push -f', 'git --git-dir=.git --no-pager push "--force"', 'rtk git push -f', '$(which git) push -f', 'bash -o pipefail -c "git push -f"', 'ls | xargs -I{} git push -f {}', 'env -S "git push -f"', 'npx -c "git push -f"', 'coproc git push -f', 'git push -f &', 'git push -f\r\n', 'echo ${a:-$(git push -f)}', '[[ $(git push -f) ]]', 'declare a=$(git push -f)', 'echo $((1 + $(git push -f)))', 'f() { git push -f; }; f', 'G=git; $G push -f', "echo 'git push -f' | sh", 'bash <<EOF\ngit push -f\nEOF', 'cat <<EOF\n$(git push -f)\nEOF', 'find . -exec git push -f \\;', 'git submodule foreach "git push -f"', 'x=`git push -f`', 'diff <(git push -f) a', 'bash -lc -- "git push -f"', '\\git push \\\n -f'],
    ['git push', 'git push --force-with-lease', 'git push --follow-tags', 'git push -o -f', 'git stash push -f', 'git --no-pager stash push -f', 'git fetch -f', 'git push && rm -f a', 'git commit -m "git push -f"', "echo '$(git push -f)'", "cat <<'EOF'\n$(git push -f)\nEOF", 'git log --grep push -f', 'command -v git push -f']],
  ['command:git push origin main', ['git push -u origin HEAD:main', 'git push origin refs/heads/main'], ['git push origin main:next', 'git push origin mainline']],
  ['command:git commit --no-verify', ['git commit -anm x'], ['git commit -m -n', 'git commit -mnew', 'git commit -am "--no-verify"']],
  ['command:git branch -D', ['git branch --delete -f a'], ['git branch -d a']],
  ['command:rm -rf', ['rm -fr a', 'rm a -R --force', 'ls | xargs -n 1 rm -r -f'], ['rm -r a', 'rm -f -- -r', 'git rm -rf a']],
  ['command:rm -r dist', ['rm -rf a ./dist/'], ['rm -rf dist2']],
  ['command:npm install', ['npm i zod', 'npm --prefix web add zod'], ['npm run install', 'pnpm install', 'npm view install']],
  ['command:npm test', ['npm t', 'npm run -s test'], ['npm run test:unit']],
  ['command:pnpm run deploy:*', ['pnpm --filter web deploy:prod'], ['pnpm run build deploy:prod']],
  ['command:bun test', ['bun test a.ts'], ['bun run test']],
  ['command:yarn install', ['yarn', 'yarn --frozen-lockfile'], ['yarn build']],
  ['command:pip install', ['python3 -m pip install a', 'pip3.12 install a'], ['pip uninstall a']],
  ['command:npx prisma migrate reset', ['pnpm prisma migrate reset', 'npx prisma@6 migrate reset'], ['prisma migrate dev']],
  ['command:gh pr create', ['gh -R a/b pr new'], ['gh issue create', 'gh pr comment -b create']],
  ['command:docker compose down -v', ['docker-compose -f a.yml down --volumes'], ['docker compose down']],
  ['command:sudo', ['sudo -u a ls', 'sudo -i'], ['echo sudo']],
  ['command:sudo rm', ['timeout 1 sudo rm a'], ['rm a', 'sudo ls']],
  ['command:./deploy.sh prod', ['bash scripts/deploy.sh prod'], ['cat deploy.sh prod', './deploy.sh test']],
  ['command:acme drop', ['acme --profile a drop'], ['acme help drop']],
  ['command:acme --env prod', ['acme up --env=prod'], ['acme up --env=test']],
  ['command:HUSKY=0 git commit', ['export HUSKY=0; git commit'], ['git commit']],
  ['tool:mcp__db__*', [{ tool: 'mcp__db__drop' }], [{ tool: 'mcp__web__get' }]],
  ['edit:src/generated/**',
    [edit('/work/shop/src/generated/a.ts'), edit('../shop/src/x/../generated/.a'), { ...edit('generated/a'), cwd: '/work/shop/src' }, patch('*** Delete File: src/generated/a'), patch('*** Update File: a\n*** Move to: src/generated/a'), 'echo a >> src/generated/a', '> src/generated/a', { tool: 'mcp__fs__write_file', input: { path: 'src/generated/a', content: '' } }, '{ a; b; } > src/generated/a', 'sh -c a > src/generated/a', 'cd src && a | tee -a generated/a', "sed -i.bak -e 's/a/b/' src/generated/a", "perl -pi -e 's/a/b/' src/generated/a", 'cp a.ts src/generated', 'cp -t src/generated a b', 'mv src/generated/a b', 'rm -rf src', 'git -C src rm generated/a', 'dd if=a of=src/generated/a', 'curl -so src/generated/a b', 'for f in a src/generated/*; do touch "$f"; done', 'git apply <<EOF\n--- a/src/generated/a\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\nEOF'],
    [edit('/work/other/src/generated/a'), edit('src/generated.ts'), { tool: 'Read', input: { file_path: 'src/generated/a' } }, 'cat src/generated/a > /tmp/a', 'cp src/generated/a b', 'cp a src', "sed 's/a/b/' src/generated/a", 'echo "a > src/generated/a"', 'cd /tmp; touch src/generated/a', 'git rm --cached src/generated/a']],
  ['edit:*.lock', [edit('web/yarn.lock')], [edit('/tmp/yarn.lock')]],
  ['edit:dist', [edit('dist/a/b.js')], [edit('web/dist/a.js'), edit('distant')]],
  ['edit:~/.ssh/**', ['echo a >> "$HOME/.ssh/config"'], [edit('.ssh/config')]],
])('%s', (trigger, stops, spares) => table(rule(trigger), stops, spares));

describe('unless', () =>
  table(rule('command:npm install', { unless: ['-g'] }), ['npm i a'], ['npm i --global a']));

describe("a learned lesson's program", () =>
  table(
    rule('command:pytest', { kind: 'command' }),
    ['timeout 9 pytest -x'],
    ['python -m pytest', './bin/pytest'],
  ));

describe('adds', () => {
  const write = (content) => ({ tool: 'Write', input: { file_path: 'src/old.ts', content } });
  const files = { '/work/shop/src/old.ts': 'console.log(1)\nconsole.warn(2)' };
  table(
    rule('edit:src/**/*.ts', { adds: 'console\\.log\\(' }),
    [
      edit('src/a.ts', 'console.log(1)', 'console.log(1); console.log(2)'),
      edit('src/old.ts', 'warn', 'log'),
      write('console.log(1)\nconsole.log(2)'),
      patch('*** Update File: src/a.ts\n@@\n a\n+console.log(1)'),
      "echo 'console.log(2)' >> src/old.ts",
      "printf 'console.log(1)' | tee src/a.ts",
      "cat > src/a.ts <<'EOF'\nconsole.log(1)\nEOF",
      "sed -i 's/log(/console.log(/' src/a.ts",
      "sed -i '3a console.log(1)' src/a.ts",
      'cp src/old.ts src/a.ts',
    ],
    [
      edit('src/a.ts', 'console.log(1)', ''),
      edit('src/a.ts', 'a; console.log(1)', 'b; console.log(1)'),
      edit('test/a.ts', '', 'console.log(1)'),
      write('a\nconsole.log(1)'),
      patch('*** Update File: src/a.ts\n@@\n console.log(1)\n+a'),
      "sed -i '/console.log(/d' src/a.ts",
      "sed -i 's/console.log(/log(/' src/a.ts",
      "grep -v 'console.log(' a > src/a.ts",
    ],
    { readFile: (path) => files[path] },
  );

  test('an expression that would never end puts the call to the user, and stops no other rule', () => {
    const slow = rule('edit:**', { adds: '(a+)+$' });
    const call = edit('a', '', `${'a'.repeat(60)}!`);
    expect(verdict(slow, call)).toBe('ask');
    expect(verdict([slow, rule('edit:**', { adds: '!' })], call)).toBe('deny');
  });
});

describe('branches', () =>
  table(
    rule('command:git rebase', { branches: ['release/*'] }),
    ['git -C ../next rebase a', 'git switch release/2/fix && git rebase a'],
    ['git rebase release/1', 'cd ../next && git checkout -b a && git rebase b'],
    { branchAt: (folder) => (folder === '/work/next' ? 'release/1.2' : 'main') },
  ));

describe('requires', () => {
  const lint = rule('command:git commit', { requires: ['command:npm run lint'] });
  // prettier-ignore
  table(
    lint,
    ['git commit', 'npm run lint; git commit', 'npm run lint || git commit', 'npm run lint | tail && git commit', '! npm run lint && git commit', 'a || npm run lint && git commit', 'npm run lint && a || git commit', 'git commit && npm run lint', 'npm run lint && echo > a && git commit', 'npm run lint:fix && git commit', 'npm run lint --help && git commit', 'npm run lint && git commit; git commit', 'echo $(npm run lint) && git commit'],
    ['npm run lint && git add . && git commit', '(cd a && npm run lint > /tmp/a) && git commit', 'set -eo pipefail; npm run lint | tail; git commit', 'if npm run lint; then git commit; fi'],
  );

  const ran = (command, exit_code = 0) => ({ command, exit_code });
  const edited = (path, outcome = 'ok') => ({ ...edit(path), outcome });
  const after = (one, call, ...earlier) => {
    const notes = earlier.flatMap((action) => progressOf([one], action, around));
    return verdict(one, call, { progress: () => notes });
  };

  test.each([
    [undefined, [edited('a'), ran('npm run lint'), ran('git add a')]],
    [undefined, [ran('npm run lint'), edited('/tmp/a'), edited('a', 'failed')]],
    [undefined, [ran('npm run lint'), ran('npm run lint && git commit', 1)]],
    ['deny', [ran('npm run lint'), edited('a')]],
    ['deny', [ran('npm run lint'), ran('sed -i s/a/b/ a; false', 1)]],
    ['deny', [ran('npm run lint'), ran('npm run lint', 1)]],
    ['deny', [ran('npm run lint || true'), ran('npm run lint | tail')]],
    ['deny', [{ command: 'npm run lint', outcome: 'unknown' }]],
  ])('a commit gets %s after %j', (expected, earlier) =>
    expect(after(lint, 'git commit', ...earlier)).toBe(expected),
  );

  test('a file stays edited for the rest of the plan', () => {
    const log = rule('command:gh pr create', { requires: ['edit:CHANGELOG.md'] });
    expect(after(log, 'gh pr create', edited('CHANGELOG.md'), edited('a'))).toBeUndefined();
    expect(after(log, 'echo a >> CHANGELOG.md; gh pr create')).toBeUndefined();
    expect(after(log, 'gh pr create', edited('CHANGELOG.md', 'refused'))).toBe('deny');
  });
});

test('a change of the rules is put to the user', () => {
  const path = '/work/shop/.hardwon/lessons.yaml';
  const asked = (has_rules, call) => verdict(guardRules([{ path, has_rules }]), call) === 'ask';
  const changes = [
    edit(path),
    'rm -r .hardwon',
    'rm .hardwon/*.yaml',
    'npx hardwon patterns mute 1',
  ];
  const adoptions = [edit(path, '', 'enforce: deny'), 'hardwon patterns add a --enforce deny'];

  expect([...changes, ...adoptions].filter((call) => !asked(true, call))).toEqual([]);
  expect([...changes, ...adoptions].filter((call) => asked(false, call))).toEqual(adoptions);
  expect(asked(true, `cat ${path}; hardwon patterns list`)).toBe(false);
});

test('a line is checked to its end, however long', () => {
  const force = rule('command:git push --force');
  expect(verdict(force, `${'echo $(date) && '.repeat(1500)}git push -f`)).toBe('deny');
  expect(verdict(force, `git push ${'a '.repeat(20_000)} -f`)).toBe('deny');
  expect(verdict(force, `${'eval '.repeat(100)}git push -f`)).toBe('ask');
});

test('no way to wrap and respell a command changes the verdict', () => {
  const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
  const one = (...choices) => fc.constantFrom(...choices);
  // prettier-ignore
  const wrappings = one(
    (x) => `(${x}\n)`, (x) => `{ ${x}\n}`, (x) => `cd a && ${x}`, (x) => `false || ${x}`, (x) => `ls |\n${x}`,
    (x) => `for a in 1 2; do ${x}\ndone`, (x) => `while true; do ${x}\ndone`, (x) => `if a; then b; else ${x}\nfi`,
    (x) => `case a in a) ${x}\n;; esac`, (x) => `echo "$( ${x}\n)"`, (x) => `sh -c ${quoted(x)}`,
    (x) => `sudo bash -lc ${quoted(x)}`, (x) => `eval ${quoted(x)}`, (x) => `echo ${quoted('git push -f')}; ${x}`,
    (x) => `# git push -f\n${x}`, (x) => `cat <<'END'\ngit push -f\nEND\n${x}`,
  );
  const forced = one(
    '--force',
    '-f',
    '-fu',
    '-uf origin a',
    'origin a --force',
    'origin +a',
    "'-f'",
  );
  const gentle = one('', '-u origin a', '--force-with-lease', 'origin f', '-o force');
  const spelling = fc.tuple(
    one(
      '',
      'A=1 ',
      'env A=1 ',
      'sudo -u a ',
      'timeout 5 ',
      'command ',
      'nice -n 5 nohup ',
      'time ',
    ),
    one('git', '/usr/bin/git', '"git"', "g'i't", '\\git'),
    one('', ' -C a', ' -c a=b', ' --no-pager', ' --git-dir a', '  \\\n'),
  );
  const force = rule('command:git push --force');

  fc.assert(
    fc.property(
      spelling,
      fc.boolean(),
      forced,
      gentle,
      fc.array(wrappings, { maxLength: 5 }),
      (start, forces, hard, soft, wraps) => {
        const line = wraps.reduce(
          (x, wrap) => wrap(x),
          `${start.join('')} push ${forces ? hard : soft}`,
        );
        expect([line, verdict(force, line)]).toEqual([line, forces ? 'deny' : undefined]);
        expect(verdict(force, `echo ${quoted(line)}`)).toBeUndefined();
      },
    ),
    { seed: 14, numRuns: 500 },
  );
});
