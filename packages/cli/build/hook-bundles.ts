import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, type Options } from 'tsup';
import { lazyToolchains } from './lazy-toolchains';

const BUNDLES = ['run-hook', 'redaction', 'respond'];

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

/** npm leaves it out where it can't be compiled. */
function hasAddon(): boolean {
  const folders = createRequire(import.meta.url).resolve.paths('better-sqlite3') ?? [];
  return folders.some((folder) => existsSync(join(folder, 'better-sqlite3')));
}

/** The program and the hook's bundles, as CommonJS: Node's ESM loader alone is half of their budget. */
export async function buildHook(shared: Options & { outDir: string }): Promise<void> {
  const commonjs: Options = {
    ...shared,
    config: false,
    format: 'cjs',
    minify: true,
    outExtension: () => ({ js: '.js' }),
  };
  await build({
    ...commonjs,
    entry: BUNDLES.map((name) => `src/hook/${name}.ts`),
    // `loadBundle` calls this function. Wrapping the text there would copy all of it.
    banner: { js: '(function(module,require,__filename){' },
    footer: { js: '})' },
    [hasAddon() ? 'noExternal' : 'external']: ['better-sqlite3'],
    esbuildPlugins: [sqliteAddon, lazyToolchains],
    esbuildOptions(options, context) {
      shared.esbuildOptions?.(options, context);
      // A script that is run from a code cache can't use `import()`.
      options.supported = { 'dynamic-import': false };
    },
  });

  const digest = createHash('sha256');
  for (const path of BUNDLES.map((name) => join(shared.outDir, `${name}.js`))) {
    // esbuild leaves other characters in regular expressions. With none, V8 takes a byte for each.
    const ascii = readFileSync(path, 'utf8').replace(
      /\\\\|\\?([^\0-~])/g,
      (found, unit?: string) =>
        unit === undefined ? found : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    writeFileSync(path, ascii);
    digest.update(ascii);
  }
  const define = { BUILD_ID: JSON.stringify(digest.digest('hex').slice(0, 12)) };
  await build({ ...commonjs, entry: ['src/hardwon.ts'], define });
  writeFileSync(join(shared.outDir, 'package.json'), '{ "type": "commonjs" }\n');
}
