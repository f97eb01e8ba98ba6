import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll } from '@jest/globals';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));

/** Bundles a program of this folder before the tests, so that each of its many starts is quick. */
export function useProgram(name: string, { format = 'esm', alone = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hardwon-program-'));
  const outfile = join(folder, format === 'esm' ? 'program.mjs' : 'program.cjs');
  beforeAll(async () => {
    if (!alone) symlinkSync(join(here, '../../../../node_modules'), join(folder, 'node_modules'));
    await build({
      entryPoints: [join(here, name)],
      outfile,
      bundle: true,
      platform: 'node',
      format,
      external: alone ? [] : ['pg'],
      logLevel: 'error',
    });
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return outfile;
}
