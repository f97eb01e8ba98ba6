/**
 * Copies the built @hardwon/integrations next to the SDKs, where a user's install puts it.
 * From its place in the workspace, it couldn't find its peers.
 */
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const from = join(import.meta.dirname, '../../../../packages/integrations');
const to = join(import.meta.dirname, '../../node_modules/@hardwon/integrations');

rmSync(to, { recursive: true, force: true });
for (const name of ['package.json', 'dist'])
  cpSync(join(from, name), join(to, name), { recursive: true });
