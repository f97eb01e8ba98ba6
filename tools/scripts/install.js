// Installs a folder's dependencies unless they already match its lock file.
// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(import.meta.dirname, '../..', process.argv[2] ?? '.');
const stamp = join(folder, 'node_modules/.installed');

// Native modules are built for one version of Node's ABI.
const wanted = createHash('sha256')
  .update(readFileSync(join(folder, 'package-lock.json')))
  .update(process.versions.modules)
  .digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  console.error('Installing dependencies. SQLite may need a few minutes to compile.');
  const { status } = spawnSync('npm ci --include=dev', {
    cwd: folder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    // The CPU build of ONNX Runtime is in its package; this skips the download of the GPU one.
    env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}
