import { spellTrigger } from '../../calls/triggers';
import type { ErrorPattern, Fix, PatternCause } from '../../model/pattern';
import { codeSpan } from '../../model/phrasing';

export function describeFailure({ triggers }: ErrorPattern, cause: PatternCause): string {
  const { subject, call, line, named } = cause;
  // When one part is to blame, the rest of the call would only hide it.
  const [trigger = ''] = triggers;
  const is_import = trigger.startsWith('module:') && !call.includes(' -m ');
  const part = is_import ? `import ${subject}` : spellTrigger(trigger);
  return `${codeSpan((named && part) || call)} fails: ${line}`;
}

export function describeFix({ kind, text, suppresses }: Fix): string {
  if (kind === 'first') return `It worked after ${codeSpan(text)}`;
  if (suppresses) return `It was suppressed, not fixed, by ${codeSpan(text)}`;
  return `${codeSpan(text)} worked instead`;
}
