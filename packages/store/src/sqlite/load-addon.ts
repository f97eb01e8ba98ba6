import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';

/** Out of a bundler's sight, since it is optional and can't be bundled. A CommonJS bundle has no `import.meta`. */
export const loadAddon = () =>
  createRequire(import.meta.url || process.argv[1] || process.execPath)(
    'better-sqlite3',
  ) as typeof Sqlite;
