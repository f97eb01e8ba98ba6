import type { LessonRow } from '../../lesson-views';
import { sum } from '../../sum';

export interface Period {
  /** Places in the timeline: from `start`, up to but not including `end`. */
  start: number;
  end: number;
  /** Failures per plan; null if it has no plans. */
  rate: number | null;
}

export function periodOf({ history }: LessonRow, start: number, end: number): Period {
  const failures = sum(history, ([place, count]) => (place >= start && place < end ? count : 0));
  return { start, end, rate: end > start ? failures / (end - start) : null };
}

/** As in `patterns stats`: the plans that ended before an agent was first told, and the others. */
export function beforeAndSince(lesson: LessonRow, timeline: string[]): [Period, Period] {
  const told_at = lesson.heeding?.first_shown_at;
  const before = timeline.filter((at) => told_at === undefined || at < told_at).length;
  return [periodOf(lesson, 0, before), periodOf(lesson, before, timeline.length)];
}

/** Fewer failures than this may have stayed away by chance. */
const LEAST_AVOIDED = 2;

export const hasDropped = ([before, since]: [Period, Period]): boolean =>
  ((before.rate ?? 0) - (since.rate ?? 0)) * (since.end - since.start) >= LEAST_AVOIDED;

export const showRate = (rate: number | null): string =>
  rate === null ? '–' : rate > 0 && rate < 0.005 ? '<0.01' : rate.toFixed(2);
