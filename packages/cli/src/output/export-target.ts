import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import type { Session } from '../session';

export const FORCE_HELP = "replace the file even if it isn't an earlier export";

const OPENING_BYTES = 4096;

interface Target {
  /** The argument or option that named the file. */
  field: string;
  /** Matches the opening of a file that this command wrote. */
  ours: RegExp;
  force: boolean | undefined;
}

/** Refuses a path at which an export would destroy something. */
export function checkExportTarget(session: Session, path: string, { field, ours, force }: Target) {
  if (!existsSync(dirname(path)))
    throw new ValidationError(field, 'must be in a folder that exists');
  session.project.writable(path);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new ValidationError(field, 'must not be a folder');

  const store = session.store_location;
  const target = found ? realpathSync(path) : path;
  if (existsSync(store) && target.replace(/-(wal|shm)$/, '') === realpathSync(store))
    throw new ValidationError(field, 'must not be the store itself');
  if (force || !found?.isFile() || found.size === 0 || ours.test(readOpening(path))) return;
  throw new ValidationError(
    field,
    `names ${path}, which isn't an earlier export. Choose another name, or add --force to replace it`,
  );
}

function readOpening(path: string): string {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.alloc(OPENING_BYTES);
    return new TextDecoder().decode(buffer.subarray(0, readSync(file, buffer)));
  } finally {
    closeSync(file);
  }
}
