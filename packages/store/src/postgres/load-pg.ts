import type Pg from 'pg';

const importPg = () => import('pg');

/**
 * pg is CommonJS. Where a bundler has inlined it into an ES module, it has no `require` for Node's
 * own modules, and looks for a global one. Only then is one defined.
 */
export async function loadPg(): Promise<typeof Pg> {
  const inlined = !/\(["'`]pg["'`]\)/.test(String(importPg));
  if (inlined && !('require' in globalThis)) Object.assign(globalThis, { require: requireBuiltin });
  return (await importPg()).default;
}

function requireBuiltin(id: string): object {
  const found = process.getBuiltinModule(id);
  if (found) return found;
  throw Object.assign(new Error(`Cannot find module '${id}'`), { code: 'MODULE_NOT_FOUND' });
}
