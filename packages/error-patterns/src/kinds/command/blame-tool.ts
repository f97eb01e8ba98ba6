import type { Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import type { Call } from '../../calls/call';
import { onHead, onWord } from '../../calls/triggers';
import type { PlanState } from '../../engine/plan-state';
import { toPatternCause } from '../../engine/pattern-cause';
import { mentions } from '../../match/mentions';
import { blamePath, type Blame } from './blame-named';
import { isOutage } from './outage';

/** A tool's error is short; what follows this much is data. */
const ERROR_LENGTH = 1000;

const NO_FILE =
  /does not exist|no such file|ENOENT|\b(?:file|path|directory)(?: \S+)? (?:was )?not found/i;
const REJECTS =
  /invalid|unknown|unsupported|unrecogni[sz]ed|unexpected|no such|not (?:found|allowed|supported|exist|an? valid|valid)|must|expected|exceed|too (?:big|large|long|many|small)|deprecated/i;
const REJECTS_NAME =
  /(?:unknown|unexpected|unrecogni[sz]ed|unsupported|no such)(?: keyword)? (?:arg|param|key|field|option|propert)/i;
const LACKS = /required|missing/i;

/** Puts a tool's failure down to the path or the argument that its error names, else to the tool. */
export function blameTool(
  found: Cause,
  call: Call,
  output: string,
  state: PlanState,
): Blame | SetAsideReason {
  const error = output
    .slice(0, ERROR_LENGTH)
    .replace(/<\/?tool_use_error>/g, '')
    .trim();
  const [first = ''] = error.split(/\r?\n/);
  const cause =
    found.category === 'unknown'
      ? { ...found, line: first, signature: first.replace(/\d+/g, '0') }
      : found;
  if (call.role !== 'work') {
    const [path, other] = call.paths;
    if (path && !other && NO_FILE.test(first))
      return blamePath({ ...cause, line: first }, call, path, state);
    return call.role === 'edit' ? 'edit_not_applied' : 'unclear';
  }
  if (error === '') return 'unclear';

  const base = { kind: 'command', call } as const;
  const word = REJECTS.test(error) && !isOutage(error) ? rejectedArgument(call, error) : undefined;
  if (word !== undefined) {
    const trigger = onWord(call, word);
    return {
      ...base,
      fault: 'word',
      trigger,
      identity: [trigger],
      cause: toPatternCause(cause, call, { subject: word }),
    };
  }
  // Until a fix shows which argument was lacking, every call of the tool would be warned about.
  const lacks = LACKS.test(error);
  const particulars = { subject: null, named: lacks, stands_alone: !lacks };
  return {
    ...base,
    fault: 'other',
    trigger: onHead(call),
    cause: toPatternCause(cause, call, particulars),
  };
}

/** `name` if there is no such argument, or `name=value` if its value is at fault. */
function rejectedArgument({ operands }: Call, error: string): string | undefined {
  const pairs = operands.map((operand) => {
    const [path = ''] = operand.split('=');
    const value = operand.slice(path.length + 1).replace(/^"|"$/g, '');
    const named = mentions(error, path.split('.').at(-1) ?? '');
    return { operand, path, named, quoted: value.length > 1 && mentions(error, value) };
  });
  if (REJECTS_NAME.test(error)) {
    const unknown = pairs.find(({ named, quoted }) => named && !quoted);
    if (unknown) return unknown.path;
  }
  const blamed =
    pairs.find(({ named, quoted }) => named && quoted) ??
    pairs.find(({ quoted }) => quoted) ??
    pairs.find(({ named }) => named);
  return blamed?.operand;
}
