import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/**
 * On Node 20, loading better-sqlite3's dozen files takes half a start of Node. So the hook inlines
 * them and loads only the native part from the installed package, whose version is therefore pinned.
 */
const sqliteAddon: Plugin = {
  name: 'sqlite-addon',
  setup(esbuild) {
    esbuild.onLoad({ filter: /load-addon\.ts$/ }, () => ({
      contents: "export const loadAddon = () => require('better-sqlite3');",
    }));
    esbuild.onResolve({ filter: /^bindings$/ }, ({ path }) => ({ path, namespace: 'addon' }));
    esbuild.onLoad({ filter: /./, namespace: 'addon' }, () => ({
      contents: `module.exports = (file) => {
        const addon = { exports: {} };
        const paths = require('node:module')._nodeModulePaths(require('node:path').dirname(__filename))
          .map((folder) => folder + '/better-sqlite3/build/Release/' + file);
        process.dlopen(addon, paths.find(require('node:fs').existsSync) ?? paths[0]);
        return addon.exports;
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
    minify: true,
    outExtension: () => ({ js: '.js' }),
  };
  await build({ ...commonjs, entry: ['src/hardwon.ts'] });
  await build({
    ...commonjs,
    entry: ['run-hook', 'silence', 'keep', 'respond'].map((name) => `src/hook/${name}.ts`),
    // `loadBundle` calls this function. Wrapping the text there would copy all of it.
    banner: { js: '(function(module,require,__filename){' },
    footer: { js: '})' },
    noExternal: ['better-sqlite3'],
    esbuildPlugins: [sqliteAddon],
    esbuildOptions(options, context) {
      shared.esbuildOptions?.(options, context);
      // A script that is run from a code cache can't use `import()`.
      options.supported = { 'dynamic-import': false };
    },
  });
  writeFileSync(join(shared.outDir, 'package.json'), '{ "type": "commonjs" }\n');
}
