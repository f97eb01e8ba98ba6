import { NotFoundError } from '@hardwon/core-types';
import type { ErrorPattern, Evidence } from '@hardwon/error-patterns';
import type { ViewerSource } from '../source';
import type { LessonRow, LessonView, Overview } from '../views';

/** The bars of a chart: as many as stay distinct in a row of the list. */
const SLICES = 24;
const LATEST_EVIDENCE = 50;
const STATUS_ORDER: ErrorPattern['status'][] = ['live', 'pending', 'candidate', 'retired', 'muted'];

/** @param only keeps these plans, and the lessons that they bear on. */
export async function readOverview(source: ViewerSource, only?: Set<string>): Promise<Overview> {
  const scope = { project: source.project };
  const found: [ErrorPattern, Evidence[]][] = [];
  for (const pattern of await source.patterns.list(scope)) {
    const evidence = await source.patterns.evidence(pattern.id);
    // A lessons file may name, by id alone, a pattern that this store has yet to meet.
    if (pattern.pattern === '') continue;
    if (!only || evidence.some(({ plan_id }) => only.has(plan_id))) found.push([pattern, evidence]);
  }
  const times = found.flatMap(([, evidence]) => evidence.map(({ at }) => at)).sort();
  const [first, last] = [times[0], times.at(-1)];
  const span: Overview['span'] = first && last ? [first, last] : null;
  const rank = ({ status }: LessonRow) => STATUS_ORDER.indexOf(status);

  return {
    name: source.name,
    lessons: found
      .map(([pattern, evidence]) => toRow(pattern, evidence, span))
      .sort(
        (a, b) => rank(a) - rank(b) || b.frequency - a.frequency || b.calls_lost - a.calls_lost,
      ),
    span,
    set_aside: only ? '' : (await source.patterns.report(scope)).set_aside_summary,
    plans: (await source.plans()).filter(({ plan_id }) => only?.has(plan_id) ?? true),
  };
}

function toRow(pattern: ErrorPattern, evidence: Evidence[], span: Overview['span']): LessonRow {
  const { project, curation, working_folders, keywords, ...shown } = pattern;
  const [start = 0, end = 0] = span?.map((at) => Date.parse(at)) ?? [];
  const tally = (wanted: Evidence['event']) => {
    const counts = new Array<number>(SLICES).fill(0);
    for (const { event, at, count } of evidence) {
      const share = end > start ? (Date.parse(at) - start) / (end - start) : 1;
      const slice = Math.min(SLICES - 1, Math.floor(share * SLICES));
      if (event === wanted) counts[slice] = (counts[slice] ?? 0) + count;
    }
    return counts;
  };
  return { ...shown, history: { failed: tally('failed'), warned: tally('warned') } };
}

/** @param only keeps the evidence of these plans. */
export async function readLesson(
  { patterns, actions }: ViewerSource,
  id: string,
  only?: Set<string>,
): Promise<LessonView> {
  if (!(await patterns.get(id))) throw new NotFoundError('pattern', id);
  const all = await patterns.evidence(id);
  const kept = all.filter(({ plan_id }) => only?.has(plan_id) ?? true);
  const view: LessonView = { evidence: [], evidence_total: all.length, output: null };
  for (const item of kept.slice(-LATEST_EVIDENCE).reverse()) {
    const action = item.action_id === null ? undefined : await actions.getAction(item.action_id);
    view.evidence.push({ ...item, decision_id: action?.decision_id ?? null });
    if (item.event === 'failed') view.output ??= action?.output ?? null;
  }
  return view;
}
