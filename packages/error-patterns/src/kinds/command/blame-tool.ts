import type { Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import type { Call } from '../../calls/call';
import { onHead, onWord } from '../../calls/triggers';
import { toPatternCause } from '../../engine/pattern-cause';
import { mentions } from '../../match/mentions';
import type { Blame } from '../../engine/kind';
import { isOutage } from './outage';

/** A tool's error is short; what follows this much is data. */
const ERROR_LENGTH = 1000;

const REJECTS =
  /invalid|unknown|unsupported|unrecogni[sz]ed|unexpected|no such|not (?:found|allowed|supported|exist|an? valid|valid)|must|expected|exceed|too (?:big|large|long|many|small)|deprecated/i;
const REJECTS_NAME =
  /(?:unknown|unexpected|unrecogni[sz]ed|unsupported|no such)(?: keyword)? (?:arg|param|key|field|option|propert)/i;
const LACKS = /required|missing/i;

export function toolError(found: Cause, output: string) {
  const error = output
    .slice(0, ERROR_LENGTH)
    .replace(/<\/?tool_use_error>/g, '')
    .trim();
  const [first = ''] = error.split(/\r?\n/);
  const cause =
    found.category === 'unknown'
      ? { ...found, line: first, signature: first.replace(/\d+/g, '0') }
      : found;
  return { error, first, cause };
}

/** Puts a tool's failure down to the argument that its error names, else to the tool. */
export function blameTool(found: Cause, call: Call, output: string): Blame | SetAsideReason {
  const { error, cause } = toolError(found, output);
  if (call.role !== 'work') return 'unclear';
  if (error === '') return 'unclear';

  const word = REJECTS.test(error) && !isOutage(error) ? rejectedArgument(call, error) : undefined;
  if (word !== undefined) {
    const trigger = onWord(call, word);
    return {
      call,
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
    call,
    fault: isOutage(cause.line) ? 'outage' : 'other',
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
