import {
  describeProposal,
  failuresOf,
  withoutEvidence,
  type ErrorPattern,
  type Report,
} from '@hardwon/error-patterns';
import type { Heeding, LessonRow, ListName, Wording } from '../lesson-views';
import type { ViewerSource } from '../source';
import { sum } from '../sum';
import type { Overview } from '../views';

export async function readOverview(source: ViewerSource): Promise<Overview> {
  const scope = { project: source.project };
  const report = await source.patterns.report(scope);
  const heeding = await source.heeding();
  const timeline = (await source.actions.listPlans(scope)).toSorted((a, b) =>
    a.last_active_at.localeCompare(b.last_active_at),
  );
  const places = new Map(timeline.map(({ plan_id }, place) => [plan_id, place]));

  const ranked = [...report.rows.map(({ pattern }) => pattern), ...report.pending];
  const patterns = new Map([...ranked, ...(await source.lessons())].map((one) => [one.id, one]));
  const lessons: LessonRow[] = [];
  // A lessons file may name, by id alone, a pattern that this store has yet to meet.
  for (const pattern of [...patterns.values()].filter((one) => one.pattern !== '')) {
    const { id, kind, origin, status, regressed, last_seen_at, project, curation } = pattern;
    const alike = report.rows.find((row) => row.pattern.id === id)?.alike ?? [];
    const group = [pattern, ...alike];
    const failures = await countByPlan(source, group);
    const lists = listsOf(pattern, report);
    lessons.push({
      ...{ id, kind, origin, status, regressed, last_seen_at, lists },
      ...wordingOf(pattern, lists.includes('pending')),
      alike_ids: alike.map((one) => one.id),
      file: curation.shared ? (project === null ? 'personal' : 'project') : null,
      failures: sum(group, failuresOf),
      // A pruned plan has no evidence left, and is still counted.
      plans: Math.max(pattern.plans, failures.size),
      calls_lost: sum(group, (one) => one.calls_lost),
      history: [...failures].flatMap(([plan_id, count]) => {
        const place = places.get(plan_id);
        return place === undefined ? [] : [[place, count] satisfies [number, number]];
      }),
      heeding: total(heeding.filter((told) => group.some((one) => one.id === told.id))),
    });
  }
  return {
    name: source.name,
    lessons,
    timeline: timeline.map(({ last_active_at }) => last_active_at),
    set_aside: report.set_aside_summary,
    plans: await source.plans(),
  };
}

function listsOf({ id, status, curation }: ErrorPattern, { rows, pending }: Report): ListName[] {
  const has = (patterns: ErrorPattern[]) => patterns.some((one) => one.id === id);
  const lists: ListName[] = [];
  if (has(rows.map(({ pattern }) => pattern))) lists.push('lessons');
  if (has(pending)) lists.push('pending');
  if (curation.rule && status === 'live') lists.push('rules');
  if (lists.length > 0 || rows.some(({ alike }) => has(alike))) return lists;
  return [status === 'retired' || status === 'muted' ? status : 'watching'];
}

function wordingOf(lesson: ErrorPattern, is_pending: boolean): Wording {
  const { pattern, triggers, preventive_checks, fixes, curation } = lesson;
  const proposal = is_pending ? describeProposal(lesson) : undefined;
  const advice = proposal ? [proposal] : preventive_checks;
  return {
    pattern,
    triggers,
    advice,
    plain_advice: advice.map(withoutEvidence),
    fixes: fixes.map(({ kind, before, text, plans, suppresses }) => ({
      kind,
      before,
      text,
      plans,
      suppresses,
    })),
    rule: curation.rule ?? null,
  };
}

async function countByPlan({ patterns }: ViewerSource, group: ErrorPattern[]) {
  const failures = new Map<string, number>();
  for (const { id } of group.filter(failuresOf))
    for (const { event, plan_id, count } of await patterns.evidence(id))
      if (event === 'failed') failures.set(plan_id, (failures.get(plan_id) ?? 0) + count);
  return failures;
}

function total(parts: Heeding[]): Heeding | null {
  const [first_shown_at] = parts.map((part) => part.first_shown_at).sort();
  if (first_shown_at === undefined) return null;
  const all = (name: Exclude<keyof Heeding, 'first_shown_at'>) => sum(parts, (part) => part[name]);
  return {
    first_shown_at,
    warned: all('warned'),
    denied: all('denied'),
    asked: all('asked'),
    followed: all('followed'),
    overridden: all('overridden'),
    overridden_failed: all('overridden_failed'),
  };
}
