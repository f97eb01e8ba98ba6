import { join } from 'node:path';
import { build } from 'tsup';
import { notices } from './notices';

/** Builds the viewer's script and styles for the browser, with their licences, into `outDir/page`. */
export async function buildPage(outDir: string): Promise<void> {
  const viewer = join(import.meta.dirname, '../../packages/viewer');
  await build({
    config: false,
    entry: { script: join(viewer, 'src/page/main.tsx'), style: join(viewer, 'src/page/style.css') },
    tsconfig: join(viewer, 'tsconfig.json'),
    outDir: join(outDir, 'page'),
    outExtension: () => ({ js: '.js' }),
    format: 'iife',
    platform: 'browser',
    target: 'es2023',
    noExternal: [/./],
    minify: true,
    silent: true,
    esbuildPlugins: [notices],
    esbuildOptions(options) {
      options.jsx = 'automatic';
      options.jsxImportSource = 'preact';
      // An exported page travels without the file of notices.
      options.banner = { js: '/*! Includes Preact: MIT licence, (c) Jason Miller. */' };
    },
  });
}
