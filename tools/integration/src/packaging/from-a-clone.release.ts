/** Installs the last commit as a user would, from a fresh clone. */
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../../scripts/packages';
import { readme, run, runMainJob, running, scratch, withNpm } from './as-a-user';

function installFromClone(command, env) {
  const folder = mkdtempSync(join(scratch, 'user-'));
  const prefix = join(folder, 'global');
  run(folder, env, 'git', 'clone', '--quiet', root, 'clone');
  // Without the compiler's help, the optional SQLite driver is simply left out.
  const withoutCompiler = { ...env, CC: 'false', CXX: 'false', npm_config_prefix: prefix };
  run(join(folder, 'clone'), withoutCompiler, 'sh', '-ec', command);
  runMainJob(join(prefix, 'bin/hardwon'), running(env));
}

const [readmeCommand] = /^.*npm install --global.*$/m.exec(readme) ?? [];

for (const version of [10, 12]) {
  test(`the README's install command works with npm ${version}, and no compiler`, () => {
    assert.ok(readmeCommand);
    installFromClone(readmeCommand, withNpm(version));
  });
}

test('an npm that allows git sources installs the CLI from a git URL', () => {
  installFromClone('npm install --global --install-links "git+file://$PWD"', withNpm(10));
});

test("the README's `npm start` shows the loop, and its last block installs a library", () => {
  const [env, folder] = [withNpm(12), mkdtempSync(join(scratch, 'user-'))];
  run(folder, env, 'git', 'clone', '--quiet', root, 'clone');
  const sh = (pattern) => run(join(folder, 'clone'), env, 'sh', '-ec', pattern.exec(readme)[0]);

  assert.match(sh(/^npm start.*/m), /PREVENTIVE GUIDANCE/);
  sh(/^.*npm pack.*\n.*/m);
  const script = "console.log(typeof require('@hardwon/error-patterns').ErrorPatternService)";
  assert.equal(run(join(folder, 'my-project'), running(env), 'node', '-e', script), 'function\n');
});
