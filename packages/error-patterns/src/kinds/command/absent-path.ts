import { posix } from 'node:path';
import { isSetup, type Cause } from '../../fingerprint';
import type { Call } from '../../calls/call';
import { mentions } from '../../match/mentions';

const ABSENT =
  /\bno files? match|\b(?:does not|doesn't) exist|\b(?:file|path|directory)(?: \S+)? not found/i;

/** Every tool has its own words for a missing path, but all of them name the one that they were given. */
export function absentPath({ category, line, line_number }: Cause, calls: Call[]) {
  // A finding on a line of a file shows that the file is there.
  if (isSetup(category) || category === 'test' || line_number !== undefined || !ABSENT.test(line))
    return undefined;
  const named = calls.flatMap((call) =>
    call.paths
      .filter((path) => path !== call.script && mentions(line, posix.basename(path)))
      .map((path) => ({ call, path })),
  );
  return named.length === 1 ? named[0] : undefined;
}
