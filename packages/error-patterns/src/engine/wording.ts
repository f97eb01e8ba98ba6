import type { ErrorPattern, Fix, PatternCause } from '../model/pattern';
import { counted } from '../model/phrasing';
import { spellTrigger } from '../calls/triggers';
import { taughtFix } from './status';

/** `src/a.ts:3:1: `, `a.py:3: `, `a.ts(3,1): ` or `3:1 `, which differ at each failure of a rule. */
const LOCATION = /^(?:\S+?[:(])?\d+(?:[:,]\d+)?\)?:?\s+(?:- )?/;

/** What an observed pattern says went wrong. */
export function describeFailure({ kind, triggers }: ErrorPattern, cause: PatternCause): string {
  const { subject, call, line, named } = cause;
  if (kind === 'path') return `${code(subject ?? call)} does not exist`;
  if (kind === 'code')
    return `Rule ${code(subject ?? '')} fails: ${line.replace(LOCATION, '').replace(/\s+/g, ' ')}`;
  // When one part is to blame, the rest of the call would only hide it.
  const [trigger = ''] = triggers;
  const is_import = trigger.startsWith('module:') && !call.includes(' -m ');
  const part = is_import ? `import ${subject}` : spellTrigger(trigger);
  return `${code((named && part) || call)} fails: ${line}`;
}

/** The taught fix as a fact, with its evidence. */
export function describeFix(pattern: ErrorPattern): string | undefined {
  const fix = taughtFix(pattern);
  if (!fix) return undefined;
  const plans = Math.max(pattern.plans, fix.plans);
  const evidence = plans === 1 ? 'in 1 plan' : `in ${fix.plans} of ${counted(plans, 'plan')}`;
  return `${stateFix(fix)} (${evidence})`;
}

function stateFix({ kind, text, before, suppresses }: Fix): string {
  if (kind === 'first') return `It worked after ${code(text)}`;
  if (kind === 'instead' && !suppresses) return `${code(text)} worked instead`;
  const verb = suppresses ? 'suppressed, not fixed,' : 'fixed';
  return `It was ${verb} by ${kind === 'edit' ? stateEdit(before, text) : code(text)}`;
}

function stateEdit(before: string | undefined, after: string): string {
  if (before === undefined) return `rewriting the line as ${code(after)}`;
  if (before === '') return `adding ${code(after)}`;
  return after === '' ? `removing ${code(before)}` : `changing ${code(before)} to ${code(after)}`;
}

const code = (text: string) => `\`${text}\``;
