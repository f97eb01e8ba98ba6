/**
 * The hook's code is built as two bundles, each with a V8 code cache beside it. Compiling them
 * would take longer than everything that they do.
 */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as Respond from './respond';
import type * as Silence from './silence';

interface Bundles {
  silence: typeof Silence;
  respond: typeof Respond;
}

/** Makes a run of the hook save what it has compiled. */
export const WARM_VARIABLE = 'HARDWON_WARM_HOOK';

/** A cache holds for one build of V8. With none that fits, the bundle is compiled as usual. */
export function cachePath(folder: string, name: keyof Bundles): string {
  return join(folder, `${name}.${process.versions.v8}-${process.arch}.cache`);
}

export function loadBundle<Name extends keyof Bundles>(name: Name): Bundles[Name] {
  const filename = join(__dirname, `${name}.js`);
  const cache = cachePath(__dirname, name);
  const script = new Script(
    `(function(module,require,__filename){${readFileSync(filename, 'utf8')}\n})`,
    {
      filename,
      cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
    },
  );
  if (process.env[WARM_VARIABLE]) {
    process.on('exit', () => {
      writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
      renameSync(`${cache}.${process.pid}`, cache);
    });
  }

  const module = { exports: {} as Bundles[Name] };
  (script.runInThisContext() as (...scope: unknown[]) => void)(module, require, filename);
  return module.exports;
}
