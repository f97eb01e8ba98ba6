import { NotFoundError } from '@hardwon/core-types';
import type { Evidence } from '@hardwon/error-patterns';
import type { LessonView } from '../lesson-views';
import type { ViewerSource } from '../source';

const LATEST_EVIDENCE = 50;
/** A kept correction quotes at least this much of the start of the choice that it corrects. */
const QUOTED_START = 100;

/** @param only keeps the evidence of these plans. */
export async function readEvidence(
  source: ViewerSource,
  id: string,
  only?: Set<string>,
): Promise<LessonView> {
  const lesson = (await source.lessons()).find((one) => one.id === id);
  if (!lesson) throw new NotFoundError('pattern', id);
  const all = await source.patterns.evidence(id);
  const kept = all.filter(({ plan_id }) => only?.has(plan_id) ?? true);
  const view: LessonView = { evidence: [], evidence_total: all.length, output: null };
  for (const { pattern_id, action_id, ...item } of kept.slice(-LATEST_EVIDENCE).reverse()) {
    if (item.event === 'failed' && lesson.origin === 'correction' && action_id === null) {
      const decision_id = await findCorrected(source, item);
      view.evidence.push({ ...item, event: 'corrected', decision_id });
      continue;
    }
    const action = action_id === null ? undefined : await source.actions.getAction(action_id);
    view.evidence.push({ ...item, decision_id: action?.decision_id ?? null });
    if (item.event === 'failed') view.output ??= action?.output ?? null;
  }
  return view;
}

/** A lesson is kept just after its correction is recorded. A plan may have made one choice twice. */
async function findCorrected(
  { decisions }: ViewerSource,
  { plan_id, at, detail }: Pick<Evidence, 'plan_id' | 'at' | 'detail'>,
): Promise<string | null> {
  const all = await decisions.list(plan_id);
  const quoted = new Set(
    all
      .filter(({ chosen_option }) => chosen_option.startsWith(detail.slice(0, QUOTED_START)))
      .map(({ decision_id }) => decision_id),
  );
  const intervention = all.findLast(
    ({ correction, created_at }) =>
      correction && quoted.has(correction.decision_id) && created_at <= at,
  );
  return intervention?.correction?.decision_id ?? null;
}
