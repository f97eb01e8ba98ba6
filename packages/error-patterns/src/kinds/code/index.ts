import { triggersOf } from '../../calls/triggers';
import type { Kind } from '../../engine/kind';
import type { Fix } from '../../model/pattern';
import { clip, codeSpan } from '../../model/phrasing';
import { closeDiagnostics, learnFromFindings } from './diagnostics';
import { followFiles } from './follow-files';
import { ruleFindings } from './rule-findings';

/** An error of tsc or rustc that every plan mends differently is ordinary programming, not a habit. */
const COMPILER_CODE = /^(?:TS\d+|E0\d{3})$/;
const SHARE_FOR_A_COMPILE_ERROR = 1 / 6;
/** A rule with no known fix says little, so it must be a habit to be worth a line. */
const PLANS_FOR_A_BARE_RULE = 5;
/** `src/a.ts:3:1: `, `a.py:3: `, `a.ts(3,1): ` or `3:1 `, which differ at each failure of a rule. */
const LOCATION = /^(?:\S+?[:(])?\d+(?:[:,]\d+)?\)?:?\s+(?:- )?/;

/** A checker's rule that keeps failing, and the edit to its line. */
export const code: Kind = {
  name: 'code',
  // Findings are counted in `review`, whatever the action's main cause is.
  blame: () => undefined,
  follow: async ({ context }, call, output) => followFiles(context.state, call, output),
  async review(recorder, action) {
    const findings = ruleFindings(action.causes);
    if (action.outcome === 'ok' || findings.length > 0)
      await closeDiagnostics(recorder, action.calls, findings);
    return learnFromFindings(recorder, findings, action);
  },
  applies: ({ triggers, preventive_checks }, call, { edited_types }) =>
    preventive_checks.length > 0 &&
    triggersOf(call).some(
      (trigger) =>
        triggers.includes(trigger) && !edited_types.includes(trigger.replace('file:', '')),
    ),
  word(_, { subject, line }, fix) {
    const [rule, finding] = [codeSpan(subject ?? ''), codeSpan(line.replace(LOCATION, ''))];
    const message = codeSpan(messageOf(line, subject ?? ''));
    return {
      failure: `Rule ${rule} fails: ${finding}`,
      advice: fix && (hasBacktick(fix) ? `Keep to rule ${rule}: ${message}` : describeEdit(fix)),
      why:
        fix && hasBacktick(fix)
          ? undefined
          : `${fix?.suppresses ? 'that silences' : 'for'} rule ${rule}: ${message}`,
    };
  },
  plansNeeded: ({ cause }, fix) =>
    fix || !cause?.stands_alone ? undefined : PLANS_FOR_A_BARE_RULE,
  teaches: ({ cause, plans }, fix) =>
    !COMPILER_CODE.test(cause?.subject ?? '') || fix.plans >= plans * SHARE_FOR_A_COMPILE_ERROR,
  lapses: true,
};

/** What the rule asks for, without where it was broken, its id or an aside. */
function messageOf(line: string, rule: string): string {
  const words = line
    .replace(LOCATION, '')
    .replace(/ [[(][^]*[\])]$/, '')
    .split(/\s+/);
  return clip(
    words.filter((word) => !word.includes(rule) && !/^(?:error|warning):?$/.test(word)).join(' ') ||
      line,
    80,
  );
}

/** A code span can't show one faithfully, and an agent would copy what it shows. */
const hasBacktick = ({ before = '', text }: Fix) => (before + text).includes('`');

function describeEdit({ before, text }: Fix): string {
  if (before === undefined) return `Write such a line like ${codeSpan(text)}`;
  if (before === '') return `Add a line like ${codeSpan(text)}`;
  if (text === '') return `Leave out lines like ${codeSpan(before)}`;
  return `Write ${codeSpan(text)}, not ${codeSpan(before)}`;
}
