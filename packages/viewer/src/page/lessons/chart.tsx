import type { LessonRow } from '../../lesson-views';
import { count } from '../../phrasing';
import { beforeAndSince, periodOf, showRate, type Period } from './rates';

/** A lone failure should look small, not fill the chart. */
const LEAST_SCALE = 2;

interface Props {
  lesson: LessonRow;
  timeline: string[];
  /** With more plans than this, a bar is the mean of several. */
  most_bars: number;
}

/** Failures per plan, earliest plan first. A dashed line is the mean before or since the lesson. */
export function Chart({ lesson, timeline, most_bars }: Props) {
  const size = Math.ceil(timeline.length / most_bars);
  const [before, since] = beforeAndSince(lesson, timeline);
  const barsOf = ({ start, end }: Period) =>
    Array.from({ length: Math.ceil((end - start) / size) }, (_, at) =>
      periodOf(lesson, start + at * size, Math.min(end, start + (at + 1) * size)),
    );
  const rates = [before, since].flatMap(barsOf).map(({ rate }) => rate ?? 0);
  const scale = Math.max(LEAST_SCALE / size, ...rates);
  const height = ({ rate }: Period) => ({ height: `${(100 * (rate ?? 0)) / scale}%` });
  const label = lesson.heeding
    ? `Failures per plan: ${showRate(before.rate)} before, ${showRate(since.rate)} since`
    : `Failures per plan: ${showRate(before.rate)}`;

  const draw = (period: Period, name: string) =>
    period.rate !== null && (
      <div class={name} style={{ flexGrow: barsOf(period).length }}>
        {barsOf(period).map((bar) => (
          <span key={bar.start} title={describe(bar, timeline)}>
            {bar.rate !== 0 && <i style={height(bar)} />}
          </span>
        ))}
        <b style={height(period)} />
      </div>
    );
  return (
    <div class="chart" role="img" aria-label={label}>
      {draw(before, 'before')}
      {draw(since, 'since')}
    </div>
  );
}

function describe({ start, end, rate }: Period, timeline: string[]): string {
  const failures = count(Math.round((rate ?? 0) * (end - start)), 'failure');
  return `${failures} in ${count(end - start, 'plan')}, ${timeline[start]?.slice(0, 10)}`;
}
