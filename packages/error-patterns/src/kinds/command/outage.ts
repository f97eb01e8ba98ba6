import type { Cause } from '../../fingerprint';
import type { Call } from '../../calls/call';

const OUTAGE =
  /\b(?:ETIMEDOUT|ECONNRESET|EAI_AGAIN|ENETUNREACH)\b|could not resolve host|temporary failure in name resolution|network is unreachable|connection reset|timed out|(?:i\/o|handshake|gateway) time-?out|rate limit|too many requests|service unavailable|bad gateway/i;

/** Whether the network or a service was down. That may pass by itself, or last, as in a sandbox. */
export function isOutage(text: string): boolean {
  return OUTAGE.test(text);
}

/** An installer that can't reach its registry goes on to say that the package doesn't exist. */
export function underlyingCause(cause: Cause, calls: Call[], output: string): Cause {
  const installs =
    cause.category === 'missing_module' && calls.some(({ job }) => job === 'install');
  const said = installs ? OUTAGE.exec(output)?.[0] : undefined;
  return said ? { kind: said, signature: said, line: said, category: 'other' } : cause;
}
