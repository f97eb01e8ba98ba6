/**
 * The hook's code is built as bundles, each run from a V8 code cache: compiling them would take
 * longer than all that they do. Node's own compile cache won't serve: Node 20 lacks it.
 */
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { userCacheDir } from '../project/user-folders';
import type * as Redaction from './redaction';
import type * as Respond from './respond';
import type * as RunHook from './run-hook';

interface Bundles {
  'run-hook': typeof RunHook;
  redaction: typeof Redaction;
  respond: typeof Respond;
}

/** The build defines it. V8 would accept the cache of any source of the same length. */
declare const BUILD_ID: string;

export type LoadBundle = typeof loadBundle;

/** A cache holds the functions that have run so far. One run in this many adds its own. */
const SAVE_EVERY = 16;
/** Each takes up to a third of a start of Node to load, and most events need neither. */
const LOADED_ON_USE = ['crypto', 'node:crypto', 'child_process', 'node:child_process'];

export function loadBundle<Name extends keyof Bundles>(name: Name): Bundles[Name] {
  const filename = join(__dirname, `${name}.js`);
  const cache = cachePath(name);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const cached_bytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  if (cached_bytes === 0 || Math.random() * SAVE_EVERY < 1)
    process.on('exit', () => save(cache, script.createCachedData(), cached_bytes));

  const module = { exports: {} as Bundles[Name] };
  (script.runInThisContext() as (...scope: unknown[]) => void)(module, lazyRequire, filename);
  return module.exports;
}

/** Beside the bundle, or in the user's cache if hardwon was installed by another user. */
function cachePath(name: string): string {
  const build = `${process.versions.v8}-${process.arch}-${BUILD_ID}`;
  try {
    accessSync(__dirname, constants.W_OK);
    return join(__dirname, `${name}.${build}.cache`);
  } catch {
    return join(userCacheDir(), 'code', `${name}.${build}.cache`);
  }
}

function save(path: string, data: Buffer, cached_bytes: number): void {
  if (data.length <= cached_bytes) return;
  try {
    mkdirSync(dirname(path), { recursive: true });
    // V8 doesn't check a cache's content, so it must be whole even after a power cut.
    writeFileSync(`${path}.${process.pid}`, data, { flush: true });
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // Without a cache, hooks are only slower.
  }
}

function lazyRequire(id: string): unknown {
  const load = () => module.require(id) as Record<PropertyKey, unknown>;
  if (!LOADED_ON_USE.includes(id)) return load();
  const get = (_: object, key: PropertyKey) => (key === '__esModule' ? undefined : load()[key]);
  return new Proxy({}, { get, getPrototypeOf: () => new Proxy({}, { get }) });
}
