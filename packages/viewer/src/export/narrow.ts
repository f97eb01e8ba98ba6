import { findCauses, type ErrorPattern, type Evidence } from '@hardwon/error-patterns';
import type { LessonRow, Wording } from '../lesson-views';
import type { ViewerSource } from '../source';
import { sum } from '../sum';
import type { Overview } from '../views';

const NO_WORDING = { triggers: [], advice: [], plain_advice: [], fixes: [], rule: null };

/** Keeps these plans, and the lessons that they bear on, in words that come from no other plan. */
export async function narrowOverview(
  source: ViewerSource,
  { name, lessons, timeline, plans }: Overview,
  only: Set<string>,
): Promise<Overview> {
  const patterns = new Map((await source.lessons()).map((one) => [one.id, one]));
  const kept: LessonRow[] = [];
  for (const lesson of lessons) {
    const pattern = patterns.get(lesson.id);
    const own = (await source.patterns.evidence(lesson.id)).filter(({ plan_id }) =>
      only.has(plan_id),
    );
    const wording = pattern && own.length > 0 && (await ownWording(source, lesson, pattern, own));
    // One that is counted in another's row stands alone, since that row may be gone.
    const lists = lesson.lists.length > 0 ? lesson.lists : ['lessons' as const];
    if (wording) kept.push({ ...lesson, ...wording, lists, alike_ids: [] });
  }
  const own_plans = plans.filter(({ plan_id }) => only.has(plan_id));
  return { name, lessons: kept, timeline, set_aside: '', plans: own_plans };
}

/**
 * What was learned, or adopted in the lessons file, quotes whichever plan failed or recovered last.
 * So it is worded afresh from these plans' evidence, and left out if they have no failure to show.
 */
async function ownWording(
  { actions }: ViewerSource,
  lesson: Wording,
  { cause, frequency, kind }: ErrorPattern,
  evidence: Evidence[],
): Promise<Wording | undefined> {
  if (kind === 'note' && frequency === 0) return lesson;
  const failure = evidence.findLast(({ event }) => event === 'failed');
  if (!failure) return undefined;
  const failures = sum(evidence, ({ event, count }) => (event === 'failed' ? count : 0));
  if (kind === 'note' && failures === frequency) return lesson;

  const action =
    failure.action_id === null ? undefined : await actions.getAction(failure.action_id);
  const causes = action && findCauses({ ...action, command: action.command ?? undefined });
  const line = (causes?.find(({ signature }) => signature === cause?.signature) ?? causes?.[0])
    ?.line;
  const fix = evidence.findLast(({ event }) => event === 'fixed')?.detail;
  return {
    ...NO_WORDING,
    pattern: line ? `${span(failure.detail)} fails: ${span(line)}` : span(failure.detail),
    advice: fix ? [`What worked here: ${span(fix)}`] : [],
  };
}

/** A backtick would end the span, so it becomes the look-alike that lessons use. */
const span = (text: string) => `\`${text.replaceAll('`', 'ˋ')}\``;
