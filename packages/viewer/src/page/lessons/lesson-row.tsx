import type { LessonRow } from '../../lesson-views';
import { count, figure } from '../../phrasing';
import { Prose } from '../ui/text';
import { Time } from '../ui/time';
import { Chart } from './chart';
import { beforeAndSince, showRate } from './rates';
import { answerOf, headlinesOf, listOf, LISTS } from './wording';

export const ROW_HEIGHT = 108;
/** As many as stay distinct in a row. */
const MOST_BARS = 36;

export function Row({ lesson, timeline }: { lesson: LessonRow; timeline: string[] }) {
  const { origin, failures, plans, calls_lost, heeding, history } = lesson;
  const [first, second] = headlinesOf(lesson);
  const [before, since] = beforeAndSince(lesson, timeline);
  const uncosted = origin === 'refusal' ? 'refused' : 'failed';
  return (
    <div class="lesson">
      <strong>
        <Prose text={first} />
      </strong>
      <span class="clip faint">
        <Prose text={second || (failures > 0 ? 'No fix to teach yet' : '')} />
      </span>
      <span class="clip meta">
        <Status lesson={lesson} />
        {origin === 'correction' && <span>from your correction</span>}
        {failures > 0 && (
          <span>
            {count(plans, 'plan')}, last on <Time at={lesson.last_seen_at} />
          </span>
        )}
        {heeding && heeding.denied > 0 && <span>{count(heeding.denied, 'call')} denied</span>}
      </span>
      {history.length > 0 && (
        <div class="trend">
          <Chart {...{ lesson, timeline }} most_bars={MOST_BARS} />
          {showRate(before.rate)}
          {heeding && ` → ${showRate(since.rate)}`} per plan
        </div>
      )}
      {failures > 0 && (
        <span class="tally">
          <b>{figure(calls_lost || failures)}</b>
          {calls_lost === 0 ? uncosted : calls_lost === 1 ? 'call lost' : 'calls lost'}
        </span>
      )}
    </div>
  );
}

export function Status({ lesson }: { lesson: LessonRow }) {
  const list = listOf(lesson);
  return (
    <>
      <b class={`status is-${list}`}>
        {LISTS[list].one}
        {list === 'rules' && `: ${answerOf(lesson).name.toLowerCase()}`}
      </b>
      {lesson.regressed && list !== 'retired' && <span class="bad">came back</span>}
    </>
  );
}
