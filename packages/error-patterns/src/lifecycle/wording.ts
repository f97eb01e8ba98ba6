import type { ErrorPattern, Fix, PatternCause } from '../model/pattern';
import { counted } from '../model/phrasing';
import { taughtFix } from './status';

/** What an observed pattern says went wrong. */
export function describeFailure({ kind }: ErrorPattern, cause: PatternCause): string {
  if (kind === 'path') return `${code(cause.subject ?? cause.call)} does not exist`;
  if (kind === 'code') return `Rule ${code(cause.subject ?? '')} fails: ${cause.line}`;
  return `${code(cause.call)} fails: ${cause.line}`;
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
  if (kind === 'instead') return `${code(text)} worked instead`;
  const verb = suppresses ? 'suppressed, not fixed,' : 'fixed';
  return `It was ${verb} by ${stateEdit(before, text)}`;
}

function stateEdit(before: string | undefined, after: string): string {
  if (before === undefined) return `rewriting the line as ${code(after)}`;
  if (before === '') return `adding ${code(after)}`;
  return after === '' ? `removing ${code(before)}` : `changing ${code(before)} to ${code(after)}`;
}

const code = (text: string) => `\`${text}\``;
