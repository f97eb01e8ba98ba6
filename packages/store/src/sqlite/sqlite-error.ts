import { StoreError, type StoreErrorCode } from '../store-error';

/** SQLite's result codes and the system's error names, by prefix. The first that matches wins. */
const CODES: [prefix: string, code: StoreErrorCode][] = [
  ['SQLITE_BUSY', 'store_locked'],
  ['SQLITE_LOCKED', 'store_locked'],
  ['SQLITE_PROTOCOL', 'store_locked'],
  ['SQLITE_NOTADB', 'not_a_store'],
  ['SQLITE_CORRUPT', 'store_corrupt'],
  ['SQLITE_FULL', 'store_full'],
  // Growing the log's index reports a full disk this way, and a quota fails the write itself.
  ['SQLITE_IOERR_SHMSIZE', 'store_full'],
  ['SQLITE_IOERR_WRITE', 'store_full'],
  ['ENOSPC', 'store_full'],
  ['EDQUOT', 'store_full'],
  ['SQLITE_READONLY', 'store_readonly'],
  ['SQLITE_PERM', 'store_readonly'],
  ['SQLITE_CANTOPEN', 'store_readonly'],
  ['EACCES', 'store_readonly'],
  ['EPERM', 'store_readonly'],
  ['EROFS', 'store_readonly'],
  ['SQLITE_TOOBIG', 'store_limit'],
  ['SQLITE_', 'store_failed'],
  ['ENOENT', 'store_unreachable'],
  ['ENOTDIR', 'store_unreachable'],
  ['ENAMETOOLONG', 'store_unreachable'],
];

/** Any other error is passed on as it is. */
export function explainSqliteError(error: unknown, path: string): unknown {
  const { code, message } = error as Partial<NodeJS.ErrnoException>;
  if (message?.startsWith('no such table')) return new StoreError('store_corrupt', path, message);
  const found = CODES.find(([prefix]) => code?.startsWith(prefix));
  return found ? new StoreError(found[1], path, message) : error;
}
