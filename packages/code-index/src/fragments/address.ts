const SCHEME = 'project://';

/** `project://src/db.ts`, or `project://src/db.ts#Pool.close`. */
export function addressOf(path: string, symbol?: string): string {
  const location = SCHEME + path.replaceAll('%', '%25').replaceAll('#', '%23');
  return symbol === undefined ? location : `${location}#${symbol}`;
}

/** Reads an address, or a path from the root with an optional `#symbol`. */
export function parseAddress(address: string): { path: string; symbol?: string } {
  const has_scheme = address.startsWith(SCHEME);
  const [location = '', ...rest] = address.slice(has_scheme ? SCHEME.length : 0).split('#');
  const path = has_scheme ? location.replaceAll('%23', '#').replaceAll('%25', '%') : location;
  return {
    path: path
      .split('/')
      .filter((part) => part !== '' && part !== '.')
      .join('/'),
    symbol: rest.join('#') || undefined,
  };
}
