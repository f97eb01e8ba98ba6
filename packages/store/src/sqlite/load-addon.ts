import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';

/** Out of a bundler's sight, since it is optional and can't be bundled. */
export const loadAddon = () => createRequire(import.meta.url)('better-sqlite3') as typeof Sqlite;
