import { KEPT_FAILURES, NO_PLAN } from '../model/new-pattern';
import type { ErrorPattern, Evidence, Fix } from '../model/pattern';
import { RECENT_RUNS, recordOf } from './count-runs';

interface PatternHistory {
  pattern: ErrorPattern;
  evidence: Evidence[];
}

/**
 * Joins two stores' histories of one pattern. Evidence is kept by plan, so what both have seen is
 * counted once, and merging again changes nothing. The result's evidence is what must be added.
 */
export function mergePatterns(stored: PatternHistory, incoming: PatternHistory): PatternHistory {
  const gained = evidenceBeyond(incoming.evidence, stored.evidence);
  const own = evidenceBeyond(stored.evidence, incoming.evidence);
  const [ours, theirs] = [stored.pattern, incoming.pattern];

  const learned =
    gained.length === 0 ? ours : own.length === 0 ? theirs : addUp(ours, theirs, gained);
  // A person's words and verdicts in this store outrank those from elsewhere.
  const curation = { ...theirs.curation, ...ours.curation };
  const pattern: ErrorPattern = {
    ...learned,
    project: ours.project,
    pattern: curation.pattern ?? ours.pattern,
    keywords: curation.keywords ?? union(ours.keywords, theirs.keywords),
    preventive_checks:
      curation.preventive_checks ?? union(ours.preventive_checks, theirs.preventive_checks),
    triggers: ours.curation.shared ? ours.triggers : union(ours.triggers, theirs.triggers),
    ...(learned.machines && { machines: union(ours.machines ?? [], theirs.machines ?? []) }),
    curation,
  };
  return { pattern, evidence: gained.map(({ evidence }) => evidence) };
}

interface Gain {
  /** Its `count` is the part that the other side lacks. */
  evidence: Evidence;
  is_new: boolean;
}

/** Failures that named no plan are told apart by when each store first saw one. */
const planOf = ({ plan_id, at }: Evidence) => (plan_id === NO_PLAN ? `${NO_PLAN} ${at}` : plan_id);
const keyOf = (evidence: Evidence) => `${evidence.event} ${planOf(evidence)}`;

function evidenceBeyond(side: Evidence[], other: Evidence[]): Gain[] {
  const known = new Map(other.map((evidence) => [keyOf(evidence), evidence]));
  return side.flatMap((evidence) => {
    const match = known.get(keyOf(evidence));
    const count = evidence.count - (match?.count ?? 0);
    const plan_id = match?.plan_id ?? planOf(evidence);
    return count > 0 ? [{ evidence: { ...evidence, plan_id, count }, is_new: !match }] : [];
  });
}

/**
 * Failures and plans add up exactly. Figures that evidence doesn't itemize, such as calls lost,
 * are added in proportion to the plans that are new, which is exact when the stores share none.
 */
function addUp(ours: ErrorPattern, theirs: ErrorPattern, gained: Gain[]): ErrorPattern {
  const of = (event: Evidence['event']) =>
    gained.filter(({ evidence }) => evidence.event === event);
  const plansWith = (event: Evidence['event']) => of(event).filter(({ is_new }) => is_new).length;
  const failures = of('failed').reduce((sum, { evidence }) => sum + evidence.count, 0);
  const share = (figure: number) =>
    Math.round((figure * plansWith('failed')) / Math.max(theirs.plans, 1));
  const [earlier, later] =
    ours.last_seen_at < theirs.last_seen_at ? [ours, theirs] : [theirs, ours];
  const failed = recordOf(ours).failed + share(recordOf(theirs).failed);
  const worked = recordOf(ours).worked + share(recordOf(theirs).worked);
  const runs = recordOf(earlier).recent + recordOf(later).recent;

  return {
    ...later,
    frequency: ours.frequency + failures,
    historical_failures: union(earlier.historical_failures, later.historical_failures).slice(
      -KEPT_FAILURES,
    ),
    plans: ours.plans + plansWith('failed'),
    calls_lost: ours.calls_lost + share(theirs.calls_lost),
    failing_plans: ours.failing_plans + share(theirs.failing_plans),
    record: {
      failed,
      worked,
      recent: runs.slice(runs.length - Math.min(failed + worked, RECENT_RUNS, runs.length)),
    },
    warned_plans: ours.warned_plans + plansWith('warned'),
    failed_after_warning: ours.failed_after_warning + plansWith('ignored'),
    fixes: addFixes(ours.fixes, theirs.fixes, share),
    first_seen_at:
      ours.first_seen_at < theirs.first_seen_at ? ours.first_seen_at : theirs.first_seen_at,
  };
}

function addFixes(ours: Fix[], theirs: Fix[], share: (plans: number) => number): Fix[] {
  const nameOf = ({ kind, key }: Fix) => `${kind} ${key}`;
  const fixes = new Map(ours.map((fix) => [nameOf(fix), fix]));
  for (const fix of theirs) {
    const known = fixes.get(nameOf(fix));
    fixes.set(
      nameOf(fix),
      known ? { ...known, plans: Math.max(known.plans + share(fix.plans), fix.plans) } : fix,
    );
  }
  return [...fixes.values()].sort((a, b) => b.plans - a.plans);
}

const union = (first: string[], second: string[]) => [...new Set([...first, ...second])];
