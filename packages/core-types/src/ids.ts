import { monotonicFactory } from 'ulid';

let next: (() => string) | undefined;

/** A ULID. Those made by one process sort in the order in which they were made. */
export function newId(): string {
  next ??= monotonicFactory(pooledRandom());
  return next();
}

/** ulid's own generator asks the system for one byte at a time, 16 times an id. */
function pooledRandom(): () => number {
  const pool = new Uint8Array(1024);
  let used = pool.length;
  return () => {
    if (used === pool.length) {
      crypto.getRandomValues(pool);
      used = 0;
    }
    return (pool[used++] ?? 0) / 256;
  };
}
