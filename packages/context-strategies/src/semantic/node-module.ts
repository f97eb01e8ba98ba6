import { embedderError } from './embedder';

interface NodeModules {
  'node:crypto': typeof import('node:crypto');
  'node:fs/promises': typeof import('node:fs/promises');
  'node:module': typeof import('node:module');
  'node:path': typeof import('node:path');
  'node:zlib': typeof import('node:zlib');
}

/** In place of an import, which would keep the whole package from loading outside Node. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] {
  const module = globalThis.process?.getBuiltinModule?.(name);
  if (module !== undefined) return module;
  throw embedderError(`A local model and a cache of vectors need ${name}, which is not here.`);
}
