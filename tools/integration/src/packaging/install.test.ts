/** Installs the packages as a user would, outside the checkout, and runs them there. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publicPackages, root } from '../../../scripts/packages';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hardwon-install-')));
const packages = new Map(publicPackages().map((pkg) => [pkg.manifest.name, pkg]));
const tarballs = new Map();

// Nothing of the checkout may leak in through the `npm test` around this.
const installing = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|nx_|tsx_|hardwon_|node_(options|test))/i.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
  JOBS: 'max',
};
const running = { PATH: installing.PATH, HOME: scratch };

const run = (cwd, env, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });

/** The package's tarball and those of the hardwon packages under it, which no registry has. */
function withOwnDependencies(name) {
  const own = Object.keys(packages.get(name).manifest.dependencies ?? {}).filter((other) =>
    packages.has(other),
  );
  return [tarballs.get(name), ...own.flatMap(withOwnDependencies)];
}

function installInNewProject(...names) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run(
    project,
    installing,
    'npm',
    'install',
    '--engine-strict',
    ...new Set(names.flatMap(withOwnDependencies)),
  );
  return project;
}

function runReadmeExample(project, name) {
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
    assert.match(
      run(folder, running, process.execPath, '--no-experimental-require-module', file),
      /\S/,
    );
  }
}

function runMainJob(program) {
  const tour = run(root, running, process.execPath, '--import=tsx', 'tools/tour/main.ts', program);
  assert.match(tour, /PREVENTIVE GUIDANCE.*npm run test:unit.*applyDiscount/s);

  const project = mkdtempSync(join(scratch, 'source-'));
  writeFileSync(
    join(project, 'orders.py'),
    'class Orders:\n    def cancel_order(self):\n        pass\n',
  );
  writeFileSync(join(project, 'mail.ts'), 'export function sendReceipt(to: string): void {}\n');
  for (const [task, symbol] of [
    ['cancel an order', 'orders.py#Orders'],
    ['send the receipt', 'mail.ts#sendReceipt'],
  ]) {
    const { data, warnings } = JSON.parse(
      run(project, running, program, 'context', task, '--focus', symbol, '--json'),
    );
    assert.deepEqual([data.files[0], warnings], [symbol.split('#')[0], []]);
  }

  const event = {
    hook_event_name: 'PostToolUse',
    session_id: 'installed',
    tool_name: 'Bash',
    tool_input: { command: 'ls' },
  };
  execFileSync(program, ['hook'], { cwd: project, env: running, input: JSON.stringify(event) });
  assert.match(run(project, running, program, 'plans'), /installed/);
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

after(() => rmSync(scratch, { recursive: true }));

const NATIVE = ['hardwon', '@hardwon/store'];

for (const name of [...packages.keys()].filter((other) => !NATIVE.includes(other))) {
  test(`${name}, alone, runs its README's example by import and by require, with nothing native`, () => {
    const project = installInNewProject(name);
    runReadmeExample(project, name);
    const files = readdirSync(join(project, 'node_modules'), { recursive: true });
    assert.deepEqual(
      files.filter((file) => /\.node$|binding\.gyp$/.test(file)),
      [],
    );
  });
}

test('in a default Jest project, one line runs a scenario: red for the bug, green for the fix', () => {
  const project = installInNewProject('@hardwon/feedback-genesis');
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
  run(project, running, process.execPath, 'save.js');

  const jest = () => run(project, running, join(root, 'node_modules/.bin/jest'), '--json');
  assert.throws(jest, /still fails/);
  write('tool.js', '');
  assert.equal(JSON.parse(jest()).numPassedTests, 1);
});

test('the CLI and the store work when installed from tarballs', () => {
  const project = installInNewProject(...NATIVE);
  runMainJob(join(project, 'node_modules/.bin/hardwon'));
  runReadmeExample(project, '@hardwon/store');
});

test("the CLI works when installed from the last commit's git URL, by the README's command", () => {
  const prefix = join(scratch, 'global');
  run(
    scratch,
    installing,
    'npm',
    'install',
    '--global',
    '--install-links',
    '--prefix',
    prefix,
    `git+${pathToFileURL(root)}`,
  );
  runMainJob(join(prefix, 'bin/hardwon'));
});
