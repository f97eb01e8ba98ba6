import { monotonicFactory } from 'ulid';

let next: (() => string) | undefined;

/** A ULID. Those made by one process sort in the order in which they were made. */
export function newId(): string {
  next ??= monotonicFactory();
  return next();
}
