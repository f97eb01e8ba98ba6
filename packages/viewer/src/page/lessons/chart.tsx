import { count } from '../../phrasing';
import type { LessonRow } from '../../views';

/** A lone failure should look small, not fill the chart. */
const LEAST_SCALE = 2;

/** Failures over time. A dot marks each slice in which a plan was warned. */
export function Chart({ history: { failed, warned } }: Pick<LessonRow, 'history'>) {
  const scale = Math.max(LEAST_SCALE, ...failed);
  const total = failed.reduce((sum, failures) => sum + failures, 0);
  return (
    <div class="chart" role="img" aria-label={`${count(total, 'failure')} over time`}>
      {failed.map((failures, at) => (
        <span
          key={at}
          class={warned[at] ? 'warned' : undefined}
          title={`${count(failures, 'failure')}, ${count(warned[at] ?? 0, 'warning')}`}
        >
          {failures > 0 && <i style={{ height: `${(100 * failures) / scale}%` }} />}
        </span>
      ))}
    </div>
  );
}
