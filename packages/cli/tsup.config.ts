import { resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { notices } from '../../tools/build/notices';
import { buildPage } from '../../tools/build/page';
import { buildHook } from './build/hook-bundles';

export default defineConfig(({ outDir = 'dist' }) => {
  const shared = {
    outDir: resolve(outDir),
    // `npm start` shows this build. Errors are still printed.
    silent: true,
    target: 'node20',
    removeNodeProtocol: false,
    esbuildOptions(options) {
      // jsonc-parser's `main` is a UMD build, which a bundler can't follow.
      options.mainFields = ['module', 'main'];
    },
  } satisfies Options;

  return {
    ...shared,
    entry: { main: 'src/main.ts', 'log-job': 'src/commands/run/log-job.ts' },
    format: 'esm',
    outExtension: () => ({ js: '.mjs' }),
    clean: true,
    shims: true,
    // Parsing is a fifth of a short command. Names are kept, for the stack traces of HARDWON_DEBUG.
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildPlugins: [notices],
    // Inlined CommonJS libraries load Node's own modules with `require`.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
    async onSuccess() {
      await buildPage(shared.outDir);
      await buildHook(shared);
    },
  };
});
