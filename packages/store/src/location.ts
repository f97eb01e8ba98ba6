import { ValidationError } from '@hardwon/core-types';

const POSTGRES_URL = /^\s*postgres(?:ql)?:\/\//i;
/** Another kind of URL, a mistyped one, or libpq's `host=… password=…`. None is a file's name. */
const NOT_A_PATH = /^\s*(?:[a-z][a-z0-9+.:-]+:\/|postgres(?:ql)?:)|(?:^|\s)password\s*=/i;
/** A host, a port and a database, each optional. */
const SERVER = /^(?:\[[\da-f:]+\]|[\w.%-]*)(?::\d+)?(?:\/[^:=&]*)?$/i;

export function isPostgresUrl(location: string): boolean {
  return POSTGRES_URL.test(location);
}

/** Refuses what would otherwise become a file with a password in its name. */
export function checkLocation(location: string): void {
  if (!isPostgresUrl(location) && (NOT_A_PATH.test(location) || location.includes('\0')))
    throw new ValidationError('store', "must be a file's path or a postgres:// URL");
}

/**
 * A location that is safe to show: a URL loses its user, its password and its parameters. It
 * isn't parsed, since a password with a bare `/`, `?` or `#` would be taken for another part.
 */
export function describeLocation(location: string): string {
  if (!isPostgresUrl(location)) return NOT_A_PATH.test(location) ? 'the store' : location;
  const rest = location.trim().replace(POSTGRES_URL, '');
  const [beforeParameters = ''] = rest.split(/[?#]/, 1);
  const at = rest.lastIndexOf('@');
  const server = beforeParameters.slice(at + 1);
  return `postgres://${at < beforeParameters.length && SERVER.test(server) ? server : '…'}`;
}
