/** Installs the packages as a user would, outside the checkout, and runs them there. */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { publicPackages, root } from '../../../scripts/packages';
import { installing, run, runMainJob, running, scratch, withNpm } from './as-a-user';

const packages = new Map(publicPackages().map((pkg) => [pkg.manifest.name, pkg]));
const tarballs = new Map();

/** The package's tarball and those of the hardwon packages under it, which no registry has. */
function withOwnDependencies(name) {
  const own = Object.keys(packages.get(name).manifest.dependencies ?? {}).filter((other) =>
    packages.has(other),
  );
  return [tarballs.get(name), ...own.flatMap(withOwnDependencies)];
}

function installInNewProject(names, env = installing) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run(
    project,
    env,
    'npm',
    'install',
    '--engine-strict',
    '--ignore-scripts',
    '--prefer-offline',
    ...new Set(names.flatMap(withOwnDependencies)),
  );
  return project;
}

function runReadmeExample(project, name, env = running()) {
  const [, example] = /```js\n(.*?)```/s.exec(
    readFileSync(join(project, 'node_modules', name, 'README.md'), 'utf8'),
  );
  const required = example.replace(
    /^import (\{.*?\}|\w+) from ('.*?');$/gms,
    'const $1 = require($2);',
  );
  assert.ok(required.includes(`require('${name}')`));

  for (const [file, code] of [
    ['example.mjs', example],
    ['example.cjs', `(async () => {\n${required}\n})();`],
  ]) {
    const folder = mkdtempSync(join(project, 'example-'));
    writeFileSync(join(folder, file), code);
    // As in a default Jest project, `require` can't fall back on an ES module.
    assert.match(run(folder, env, 'node', '--no-experimental-require-module', file), /\S/);
  }
}

before(() => {
  mkdirSync(join(scratch, 'tarballs'));
  for (const [name, { folder }] of packages) {
    const file = run(
      folder,
      installing,
      'npm',
      'pack',
      '--silent',
      '--pack-destination',
      join(scratch, 'tarballs'),
    );
    tarballs.set(name, join(scratch, 'tarballs', file.trim()));
  }
});

const WITH_SQLITE = ['hardwon', '@hardwon/store'];

for (const name of [...packages.keys()].filter((other) => !WITH_SQLITE.includes(other))) {
  test(`${name}, alone, runs its README's example by import and by require, with nothing native`, () => {
    const project = installInNewProject([name]);
    runReadmeExample(project, name);
    const files = readdirSync(join(project, 'node_modules'), { recursive: true });
    assert.deepEqual(
      files.filter((file) => /\.node$|binding\.gyp$/.test(file)),
      [],
    );
  });
}

test('in a default Jest project, one line runs a scenario: red for the bug, green for the fix', () => {
  const project = installInNewProject(['@hardwon/feedback-genesis']);
  const write = (file, text) => writeFileSync(join(project, file), text);
  write('tool.js', 'console.error("error: no config"); process.exit(2);');
  write(
    'save.js',
    `const { fromAction, saveScenario } = require('@hardwon/feedback-genesis');
     fromAction({ command: 'node tool.js', exit_code: 2, output: 'error: no config', cwd: __dirname })
       .then((scenario) => saveScenario(scenario, '.hardwon/scenarios'));`,
  );
  write(
    'scenarios.test.js',
    "require('@hardwon/feedback-genesis').testScenarios('.hardwon/scenarios');",
  );
  run(project, running(), process.execPath, 'save.js');

  const jest = () => run(project, running(), join(root, 'node_modules/.bin/jest'), '--json');
  assert.throws(jest, /still fails/);
  write('tool.js', '');
  assert.equal(JSON.parse(jest()).numPassedTests, 1);
});

test('the CLI and the store work when npm 12 installs them with no install script', () => {
  const env = withNpm(12);
  const project = installInNewProject(WITH_SQLITE, env);
  runMainJob(join(project, 'node_modules/.bin/hardwon'), running(env));
  runReadmeExample(project, '@hardwon/store', running(env));
});
