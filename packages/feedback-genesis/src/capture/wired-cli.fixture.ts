import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const resolve = (name) => pathToFileURL(createRequire(import.meta.url).resolve(name)).href;
const tsconfig = join(import.meta.dirname, '../../../../tsconfig.base.json');

/** The start of a script that uses this package, from its source. */
export const PRELUDE = `
process.env.TSX_TSCONFIG_PATH = ${JSON.stringify(tsconfig)};
await import(${JSON.stringify(resolve('tsx'))});
const { captureCli, recordError } = await import(${JSON.stringify(new URL('../index.ts', import.meta.url))});
const { Command } = await import(${JSON.stringify(resolve('commander'))});
const tool = { tool_name: 'mill', tool_version: '2.1.0', repo: 'acme/mill' };
`;

export function runScript(cwd, args, input = '') {
  return spawnSync(process.execPath, args, { cwd, input, env: process.env, encoding: 'utf8' });
}
