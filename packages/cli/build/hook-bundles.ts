import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Options } from 'tsup';
import { warmHook } from '../src/hook/warm-hook';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/**
 * Loading better-sqlite3's dozen files takes half a start of Node, so the hook inlines them and
 * loads only the native part from the installed package. That is why its version is pinned.
 */
const sqliteAddon: Plugin = {
  name: 'sqlite-addon',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^bindings$/ }, ({ path }) => ({ path, namespace: 'addon' }));
    esbuild.onLoad({ filter: /./, namespace: 'addon' }, () => ({
      contents: `module.exports = (file) => {
        const { existsSync } = require('node:fs');
        const { join } = require('node:path');
        const addon = require.resolve
          .paths('better-sqlite3')
          .map((folder) => join(folder, 'better-sqlite3/build/Release', file))
          .find((path) => existsSync(path));
        if (!addon) throw new Error('SQLite is not built. Run: npm rebuild better-sqlite3');
        return require(addon);
      };`,
    }));
  },
};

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
    noExternal: ['better-sqlite3'],
    esbuildPlugins: [sqliteAddon],
    esbuildOptions(options, context) {
      shared.esbuildOptions?.(options, context);
      // A script that is run from a code cache can't use `import()`.
      options.supported = { 'dynamic-import': false };
    },
  });
  writeFileSync(join(shared.outDir, 'package.json'), '{ "type": "commonjs" }\n');
  warmHook(shared.outDir);
}
