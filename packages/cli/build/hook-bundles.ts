import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Options } from 'tsup';
import { warmHook } from '../src/hook/warm-hook';

/** The program and the hook's bundles, as CommonJS: Node's ESM loader alone is half of their budget. */
export async function buildHook(shared: Options & { outDir: string }): Promise<void> {
  const commonjs: Options = {
    ...shared,
    config: false,
    format: 'cjs',
    outExtension: () => ({ js: '.js' }),
  };
  await build({ ...commonjs, entry: ['src/hardwon.ts'] });
  await build({
    ...commonjs,
    entry: ['src/hook/silence.ts', 'src/hook/respond.ts'],
    minify: true,
    shims: true,
    esbuildOptions(options, context) {
      shared.esbuildOptions?.(options, context);
      // A script that is run from a code cache can't use `import()`.
      options.supported = { 'dynamic-import': false };
    },
  });
  writeFileSync(join(shared.outDir, 'package.json'), '{ "type": "commonjs" }\n');
  warmHook(shared.outDir);
}
