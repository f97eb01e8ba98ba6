import { adviceOf, costOf } from '../engine/index-pattern';
import { isWorthTelling, withheldFix } from '../engine/status';
import type { ErrorPattern } from '../model/pattern';
import { counted } from '../model/phrasing';
import type { Report, ReportRow } from '../model/report';
import { spellTrigger } from '../calls/triggers';
import { groupByLesson } from './same-lesson';

type Reason = keyof Report['set_aside'];

const REASONS: Record<Reason, [one: string, many?: string]> = {
  red_test: ['red test'],
  compile_error: ['one-off compile or lint error'],
  cancelled: ['cancelled call'],
  edit_not_applied: ["edit that didn't apply", "edits that didn't apply"],
  own_guidance: ['echo of this guidance', 'echoes of this guidance'],
  scratch_work: ['failure of scratch work', 'failures of scratch work'],
  git_state: ['passing state of git', 'passing states of git'],
  unclear: ['failure with no clear cause', 'failures with no clear cause'],
  too_little_evidence: ['failure with too little evidence', 'failures with too little evidence'],
  retired: ['failure that has stopped', 'failures that have stopped'],
  muted: ['muted failure'],
};

/** In a history of this many plans, what only one of the earlier ones met is a mishap, and no habit. */
export const LONG_HISTORY = 10;
const LATEST_PLANS = 3;

const hitOnePlan = ({ plans, cause, curation }: ErrorPattern) =>
  plans === 1 && cause !== null && !curation.approved;

/**
 * @param untaught how many failures made no pattern at all, by reason.
 * @param plan_starts when the project's latest plans started, latest first.
 */
export function buildReport(
  patterns: ErrorPattern[],
  untaught: Report['set_aside'],
  plan_starts: string[],
): Report {
  const recent = plan_starts.length < LONG_HISTORY ? '' : (plan_starts[LATEST_PLANS - 1] ?? '');
  const told: ErrorPattern[] = [];
  const pending: ErrorPattern[] = [];
  const set_aside = { ...untaught };
  for (const pattern of patterns) {
    const { status, frequency } = pattern;
    if (status === 'pending' || (status === 'live' && withheldFix(pattern))) pending.push(pattern);
    const is_mishap = hitOnePlan(pattern) && pattern.last_seen_at < recent;
    if (status === 'live' && isWorthTelling(pattern) && !is_mishap) told.push(pattern);
    else if (status !== 'pending' && frequency > 0) {
      const reason = reasonFor(pattern);
      set_aside[reason] = pattern.frequency + (set_aside[reason] ?? 0);
    }
  }
  const rows = groupByLesson(told.sort((a, b) => costOf(b) - costOf(a))).map(toRow);
  const recurs = ({ pattern }: ReportRow) => Number(!hitOnePlan(pattern));
  rows.sort(
    (a, b) => recurs(b) - recurs(a) || b.cost - a.cost || b.pattern.plans - a.pattern.plans,
  );
  pending.sort((a, b) => b.plans - a.plans);
  return { rows, pending, set_aside, set_aside_summary: summarize(set_aside) };
}

/** What a pending pattern would teach if it were approved. */
export function describeProposal(pattern: ErrorPattern): string | undefined {
  const fix = withheldFix(pattern);
  return fix ? adviceOf(pattern, fix) : pattern.preventive_checks.join(' ') || undefined;
}

function toRow([pattern, ...alike]: [ErrorPattern, ...ErrorPattern[]]): ReportRow {
  const all = [pattern, ...alike];
  return {
    pattern,
    alike,
    cost: all.reduce((sum, one) => sum + costOf(one), 0),
    fix: pattern.preventive_checks.join(' ') || null,
    failing: all.flatMap(({ triggers }) =>
      triggers.flatMap((trigger) => spellTrigger(trigger) ?? []),
    ),
  };
}

function reasonFor({ status, kind }: ErrorPattern): Reason {
  if (status === 'retired' || status === 'muted') return status;
  return kind === 'code' ? 'compile_error' : 'too_little_evidence';
}

function summarize(set_aside: Report['set_aside']): string {
  const parts = (Object.keys(REASONS) as Reason[])
    .map((reason) => ({ count: set_aside[reason] ?? 0, names: REASONS[reason] }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ count, names }) => counted(count, ...names));
  return parts.length > 0 ? `Set aside: ${parts.join(', ')}.` : '';
}
