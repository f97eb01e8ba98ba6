// `npm start` shows the whole loop; `npm start -- <args>` runs the CLI in the caller's folder.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buildCli, cliProgram, install, root } from './workspace.js';

install(root);
buildCli();

const args = process.argv.slice(2);
const { status } = spawnSync(
  process.execPath,
  args.length > 0 ? [cliProgram, ...args] : ['--import=tsx', join(root, 'tools/tour/main.ts')],
  { cwd: args.length > 0 ? (process.env.INIT_CWD ?? process.cwd()) : root, stdio: 'inherit' },
);
process.exit(status ?? 1);
