import type { Cause } from '../../fingerprint';
import type { Call } from '../../calls/call';

/**
 * The spelling of `sed -i` that this machine's sed misread, if that is why the call failed. BSD's
 * takes the script for a suffix and runs the file's name; GNU's takes the script for a file.
 * Neither error names the flag, and BSD's differs with each file's first letter.
 */
export function misreadSedFlag(
  { line }: Cause,
  { key, words, operands }: Call,
): string | undefined {
  if (key !== 'sed') return undefined;
  const [script, file] = operands.filter(Boolean);
  if (words.includes("-i ''") && line.includes(`can't read ${script}: `)) return "-i ''";
  const run = /^sed: \d+: "(.+?)(?: \.\.\.)?(?:"|$)/.exec(line)?.[1];
  return words.includes('-i') && run && file?.startsWith(run) ? '-i' : undefined;
}
