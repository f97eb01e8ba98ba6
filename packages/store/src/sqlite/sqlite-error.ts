import { StoreError, type StoreErrorCode } from '../store-error';

/**
 * SQLite's result codes and the system's error names, by prefix. Node's driver gives SQLite's
 * number in place of its name. The first that matches wins.
 */
const CODES: [prefix: string, code: StoreErrorCode, number?: number][] = [
  ['SQLITE_BUSY', 'store_locked', 5],
  ['SQLITE_LOCKED', 'store_locked', 6],
  ['SQLITE_PROTOCOL', 'store_locked', 15],
  ['SQLITE_NOTADB', 'not_a_store', 26],
  ['SQLITE_CORRUPT', 'store_corrupt', 11],
  ['SQLITE_FULL', 'store_full', 13],
  // Growing the log's index reports a full disk this way, and a quota fails the write itself.
  ['SQLITE_IOERR_SHMSIZE', 'store_full', 4874],
  ['SQLITE_IOERR_WRITE', 'store_full', 778],
  ['ENOSPC', 'store_full'],
  ['EDQUOT', 'store_full'],
  ['SQLITE_READONLY', 'store_readonly', 8],
  ['SQLITE_PERM', 'store_readonly', 3],
  ['SQLITE_CANTOPEN', 'store_readonly', 14],
  ['EACCES', 'store_readonly'],
  ['EPERM', 'store_readonly'],
  ['EROFS', 'store_readonly'],
  ['SQLITE_TOOBIG', 'store_limit', 18],
  ['SQLITE_', 'store_failed'],
  ['ERR_SQLITE', 'store_failed'],
  ['ENOENT', 'store_unreachable'],
  ['ENOTDIR', 'store_unreachable'],
  ['ENAMETOOLONG', 'store_unreachable'],
];

/** Any other error is passed on as it is. */
export function explainSqliteError(error: unknown, path: string): unknown {
  const { code, message, errcode = 0 } = error as NodeJS.ErrnoException & { errcode?: number };
  if (message?.startsWith('no such table')) return new StoreError('store_corrupt', path, message);
  // The low byte of a number is its general code.
  const found = CODES.find(
    ([prefix, , number]) =>
      code?.startsWith(prefix) || number === errcode || number === errcode % 256,
  );
  return found ? new StoreError(found[1], path, message) : error;
}
