import { FINGERPRINT_VERSION, fingerprintFailure } from '../fingerprint';
import type { PatternCause } from '../model/pattern';

/** Signatures of two versions can't be compared, so both are then made again from their lines. */
export function isSameCause(stored: PatternCause, seen: PatternCause): boolean {
  if (stored.folder !== seen.folder) return false;
  if (stored.version === FINGERPRINT_VERSION) return stored.signature === seen.signature;
  const today = ({ call, line }: PatternCause) =>
    fingerprintFailure({ command: call, exit_code: 1, output: line }).signature;
  return today(stored) === today(seen);
}
