/** The static checks, on a built workspace. All of them run, and any that fails fails the whole. */
import { spawnSync } from 'node:child_process';
import { publicPackages, root } from './packages';

const commands = [
  'tsx --test tools/lint/boundaries.test.ts',
  'nx run-many -t lint typecheck',
  'eslint . --ignore-pattern "packages/**"',
  'tsc -p tools',
  'prettier --check .',
  'knip --no-config-hints',
  'tsx tools/scripts/api-reports.ts',
  ...publicPackages().flatMap(({ project }) => [
    `publint --strict packages/${project}`,
    `attw --pack packages/${project} --format ascii`,
  ]),
];

const failed = commands.filter((command) => {
  console.log(`\n$ ${command}`);
  return spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' }).status !== 0;
});
for (const command of failed) console.error(`Failed: ${command}`);
process.exitCode = failed.length > 0 ? 1 : 0;
