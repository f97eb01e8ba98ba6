/** Undefined if the work throws: no fault of the disk may keep a rule from being judged. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
