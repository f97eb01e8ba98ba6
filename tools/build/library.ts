import type { Options } from 'tsup';
import { notices } from './notices';

/**
 * The build of a public package: ESM, CJS and types. Whatever its `package.json` lists under
 * `dependencies` or `peerDependencies` stays an import; everything else is inlined.
 */
export function library(options: Options = {}): Options {
  return {
    entry: ['src/index.ts'],
    format: ['esm', 'cjs'],
    target: 'node20',
    dts: true,
    clean: true,
    shims: true,
    removeNodeProtocol: false,
    ...options,
    esbuildPlugins: [notices, ...(options.esbuildPlugins ?? [])],
  };
}
