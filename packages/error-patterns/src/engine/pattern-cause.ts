import { FINGERPRINT_VERSION, isSetup, type Cause } from '../fingerprint';
import type { PatternCause } from '../model/pattern';
import { isLine } from '../toolchains';
import { clip } from '../model/phrasing';
import type { Call } from '../calls/call';

const LONGEST_LINE = 240;

/** A cause as a pattern keeps it. Unless `particulars` say otherwise, the error named it. */
export function toPatternCause(
  cause: Cause,
  call: Call,
  particulars: Partial<PatternCause> = {},
): PatternCause {
  const { subject = cause.subject ?? null, ...rest } = particulars;
  return {
    signature: clip(cause.signature, LONGEST_LINE * 2),
    version: FINGERPRINT_VERSION,
    line: clip(cause.line, LONGEST_LINE),
    call: call.text,
    subject: subject === null ? null : clip(subject, LONGEST_LINE),
    folder: null,
    setup: isSetup(cause.category),
    named: true,
    stands_alone: true,
    category: cause.category,
    ...(isLine('passing', cause.line) && { passing: true }),
    ...rest,
  };
}
