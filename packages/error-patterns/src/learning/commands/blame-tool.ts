import type { Cause } from '../../fingerprint';
import type { SetAsideReason } from '../../model/report';
import type { Step } from '../../steps/step';
import { onHead, onWord } from '../../steps/triggers';
import type { Notes } from '../notes';
import { toPatternCause } from '../pattern-cause';
import { mentions } from '../mentions';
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
  step: Step,
  output: string,
  notes: Notes,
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
  if (step.role !== 'work') {
    const [path, other] = step.paths;
    if (path && !other && NO_FILE.test(first))
      return blamePath({ ...cause, line: first }, step, path, notes);
    return step.role === 'edit' ? 'edit_not_applied' : 'unclear';
  }
  if (error === '') return 'unclear';

  const base = { kind: 'command', step } as const;
  const word = REJECTS.test(error) && !isOutage(error) ? rejectedArgument(step, error) : undefined;
  if (word !== undefined) {
    const trigger = onWord(step, word);
    return {
      ...base,
      fault: 'word',
      trigger,
      identity: [trigger],
      cause: toPatternCause(cause, step, { subject: word }),
    };
  }
  // Until a fix shows which argument was lacking, every call of the tool would be warned about.
  const lacks = LACKS.test(error);
  const particulars = { subject: null, named: lacks, stands_alone: !lacks };
  return {
    ...base,
    fault: 'other',
    trigger: onHead(step),
    cause: toPatternCause(cause, step, particulars),
  };
}

/** `name` if there is no such argument, or `name=value` if its value is at fault. */
function rejectedArgument({ operands }: Step, error: string): string | undefined {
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
