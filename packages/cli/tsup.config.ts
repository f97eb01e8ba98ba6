import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/hardwon.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  splitting: true,
  shims: true,
  removeNodeProtocol: false,
  // Inlined CommonJS libraries load Node's own modules with `require`.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD build, which a bundler can't follow.
    options.mainFields = ['module', 'main'];
  },
});
