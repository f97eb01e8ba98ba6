import type { PlanLog } from '@hardwon/core-types';
import { findCauses, type ErrorPattern, type Evidence, type Fix } from '@hardwon/error-patterns';

/** A pattern's evidence, oldest first: that of the plan to forget, and the rest. */
interface Split {
  forgotten: Evidence[];
  remaining: Evidence[];
}

const ofEvent = (evidence: Evidence[], wanted: Evidence['event']) =>
  evidence.filter(({ event }) => event === wanted);

/** The pattern less one plan's counts, with other plans' examples in place of that plan's. */
export async function withoutPlan(
  pattern: ErrorPattern,
  evidence: Split,
  log: PlanLog,
): Promise<ErrorPattern> {
  const less = (figure: number, event: Evidence['event']) =>
    Math.max(0, figure - ofEvent(evidence.forgotten, event).length);
  const result = {
    ...pattern,
    plans: less(pattern.plans, 'failed'),
    failing_plans: less(pattern.failing_plans, 'failed'),
    working_plans: less(pattern.working_plans, 'worked'),
    warned_plans: less(pattern.warned_plans, 'warned'),
    failed_after_warning: less(pattern.failed_after_warning, 'ignored'),
    record: pattern.record && {
      ...pattern.record,
      failed: less(pattern.record.failed, 'failed'),
      worked: less(pattern.record.worked, 'worked'),
      recent: evidence.forgotten.reduce(withoutRun, pattern.record.recent),
    },
    fixes: remainingFixes(pattern.fixes, evidence),
  };
  const [failed] = ofEvent(evidence.forgotten, 'failed');
  if (!failed) return result;

  // The examples don't say which plan they came from, so they are drawn again from the evidence.
  const failures = ofEvent(evidence.remaining, 'failed').slice(-pattern.historical_failures.length);
  const lines = await Promise.all(failures.map((failure) => lineOf(failure, pattern, log)));
  return {
    ...result,
    frequency: Math.max(0, pattern.frequency - failed.count),
    calls_lost: Math.round((pattern.calls_lost * result.plans) / Math.max(pattern.plans, 1)),
    historical_failures: lines,
    cause: pattern.cause && {
      ...pattern.cause,
      call: failures.at(-1)?.detail ?? pattern.cause.subject ?? '',
      line: lines.at(-1) ?? pattern.cause.signature,
    },
  };
}

function withoutRun(recent: string, { event }: Evidence): string {
  return event === 'failed' || event === 'worked' ? recent.replace(event.charAt(0), '') : recent;
}

/** The signature stands in for the line of an action that isn't stored. */
async function lineOf({ action_id, detail }: Evidence, { cause }: ErrorPattern, log: PlanLog) {
  if (!cause) return detail;
  const action = action_id === null ? undefined : await log.getAction(action_id);
  const causes = action
    ? findCauses({
        command: action.command ?? undefined,
        exit_code: action.exit_code,
        output: action.output,
      })
    : [];
  return causes.find(({ signature }) => signature === cause.signature)?.line ?? cause.signature;
}

/** A fix whose only known example was the plan's is dropped, and is learned again when it recurs. */
function remainingFixes(fixes: Fix[], { forgotten, remaining }: Split): Fix[] {
  const [fixed] = ofEvent(forgotten, 'fixed');
  if (!fixed) return fixes;
  const examples = ofEvent(remaining, 'fixed').map(({ detail }) => detail);
  const startsAlike = (a: string, b: string) => a.split(' ', 1)[0] === b.split(' ', 1)[0];

  return fixes.flatMap((fix) => {
    const plans = Math.min(fix.plans - Number(fix.text === fixed.detail), examples.length);
    if (plans === 0) return [];
    if (examples.includes(fix.text)) return [{ ...fix, plans }];
    const text =
      fix.kind === 'edit' ? undefined : examples.findLast((other) => startsAlike(other, fix.text));
    return text === undefined ? [] : [{ ...fix, plans, text }];
  });
}
