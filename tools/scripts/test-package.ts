/**
 * Runs the Jest tests and the Cucumber features of the package in the current folder, with a
 * scratch home so that no test can touch the developer's agent history or settings.
 * Arguments go to Cucumber. Both runners exit 0 when everything is skipped or nothing is found, so this counts what passed.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

interface CucumberFeature {
  elements: { steps: { result: { status: string } }[] }[];
}

const root = join(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'hardwon-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const env = {
  ...process.env,
  HOME: scratch,
  XDG_CACHE_HOME: join(scratch, 'cache'),
  XDG_CONFIG_HOME: join(scratch, 'config'),
  XDG_DATA_HOME: join(scratch, 'data'),
  CLAUDE_CONFIG_DIR: join(scratch, 'claude'),
  CODEX_HOME: join(scratch, 'codex'),
  HARDWON_STORE: undefined,
  HARDWON_DISABLE: undefined,
  TSX_TSCONFIG_PATH: join(root, 'tsconfig.base.json'),
};

function node(...args: string[]): void {
  const { status } = spawnSync(process.execPath, args, { env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function runJest(): number {
  const report = join(scratch, 'jest.json');
  node(
    '--experimental-vm-modules',
    '--disable-warning=ExperimentalWarning',
    join(root, 'node_modules/jest/bin/jest.js'),
    '--json',
    `--outputFile=${report}`,
  );
  return (JSON.parse(readFileSync(report, 'utf8')) as { numPassedTests: number }).numPassedTests;
}

function runCucumber(): number {
  const report = join(scratch, 'cucumber.json');
  node(
    '--import=tsx',
    join(root, 'node_modules/@cucumber/cucumber/bin/cucumber.js'),
    '--import=features/steps/**/*.ts',
    '--format=summary',
    ...process.argv.slice(2),
    `--format="json":"${report}"`,
  );
  return (JSON.parse(readFileSync(report, 'utf8')) as CucumberFeature[])
    .flatMap((feature) => feature.elements)
    .filter(({ steps }) => steps.every((step) => step.result.status === 'passed')).length;
}

const passed = { Jest: runJest(), Cucumber: runCucumber() };
for (const [runner, count] of Object.entries(passed)) {
  if (count === 0) {
    console.error(`${runner} ran no test in this package.`);
    process.exit(1);
  }
}
console.log(`${passed.Jest + passed.Cucumber} passed, 0 failed`);
