import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');
export const cliProgram = join(root, 'packages/cli/dist/hardwon.js');

/** Runs a line of shell with its output on stderr, so that stdout is the CLI's alone. */
function step(command, cwd) {
  // An install of this repository passes its own settings down, `--global` and `--prefix` too.
  const own = /^npm_config_(global|location|(global_|local_)?prefix|install_links)$/i;
  const inherited = Object.entries(process.env).filter(([name]) => !own.test(name));
  const { status } = spawnSync(command, {
    cwd,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    // The CPU build of ONNX Runtime is in its package; this skips the download of the GPU one.
    env: { ...Object.fromEntries(inherited), ONNXRUNTIME_NODE_INSTALL: 'skip' },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** What an install depends on: the lock file, and the ABI that native modules are built for. */
function stampOf(folder) {
  const hash = createHash('sha256').update(readFileSync(join(folder, 'package-lock.json')));
  return {
    path: join(folder, 'node_modules/.installed'),
    value: hash.update(process.versions.modules).digest('hex'),
  };
}

export function markInstalled(folder) {
  const { path, value } = stampOf(folder);
  writeFileSync(path, value);
}

export function install(folder) {
  const { path, value } = stampOf(folder);
  if (existsSync(path) && readFileSync(path, 'utf8') === value) return;
  console.error('Installing dependencies. On Node 20, SQLite may need a few minutes to compile.');
  step('npm ci --include=dev', folder);
  markInstalled(folder);
}

/** Builds the CLI, unless it is newer than the source of all the packages. */
export function buildCli() {
  const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  const sources = readdirSync(join(root, 'packages'))
    .map((name) => join(root, 'packages', name, 'src'))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
    );
  const built = changedAt(cliProgram);
  if ([join(root, 'package-lock.json'), ...sources].every((path) => changedAt(path) <= built))
    return;
  step('npx --no -- nx build cli --output-style=static-failures-only', root);
}
