import { figure } from '../../phrasing';
import { sum } from '../../sum';
import type { Overview } from '../../views';
import { Figures } from '../ui/text';
import { beforeAndSince, hasDropped, showRate } from './rates';

/** What the lessons have cost, and whether telling agents has helped. */
export function Totals({ overview: { lessons: all, timeline } }: { overview: Overview }) {
  const lessons = all.filter(({ lists }) => lists.includes('lessons'));
  // A lesson that has since retired is the best of results, so it counts.
  const told = all.filter(({ lists, heeding }) => lists.length > 0 && heeding);
  const periods = told
    .map((one) => beforeAndSince(one, timeline))
    .filter((pair) => pair.every(({ rate }) => rate !== null));
  const before = sum(periods, ([{ rate }]) => rate ?? 0);
  const since = sum(periods, ([, { rate }]) => rate ?? 0);
  const followed = sum(told, ({ heeding }) => heeding?.followed ?? 0);
  const tested = followed + sum(told, ({ heeding }) => heeding?.overridden ?? 0);
  const untold = sum(lessons, (one) => beforeAndSince(one, timeline)[0].rate ?? 0);
  return (
    <Figures
      figures={[
        [figure(lessons.length), 'Lessons'],
        [figure(sum(lessons, (one) => one.calls_lost)), 'Calls lost'],
        before + since > 0
          ? [
              `${showRate(before)} → ${showRate(since)}`,
              'Failures per plan, before and since',
              since < before && periods.some(hasDropped) ? 'good' : undefined,
            ]
          : [showRate(untold), 'Failures per plan'],
        tested > 0
          ? [`${figure(followed)} of ${figure(tested)}`, 'Followed']
          : [told.length > 0 ? 'Yes' : 'Not yet', 'Agents told', 'faint'],
      ]}
    />
  );
}
