import type { Heeding, LessonRow } from '../../lesson-views';
import { count, figure } from '../../phrasing';
import { Figures, Section } from '../ui/text';
import { Time } from '../ui/time';
import { Chart } from './chart';
import { beforeAndSince, hasDropped, showRate } from './rates';

const MOST_BARS = 60;

/** Whether telling agents has helped. */
export function Effect({ lesson, timeline }: { lesson: LessonRow; timeline: string[] }) {
  const { heeding, history } = lesson;
  const [before, since] = beforeAndSince(lesson, timeline);
  const [first, last] = [timeline[0], timeline.at(-1)];
  const plans = ({ start, end }: typeof before) => count(end - start, 'plan');
  if (!first || !last || history.length === 0)
    return heeding && <Section title="What came of it">{describe(heeding)}</Section>;

  const has_helped = hasDropped([before, since]);
  return (
    <Section title="Failures per plan">
      <Figures
        figures={[
          [showRate(before.rate), `Before the lesson, in ${plans(before)}`],
          heeding
            ? [showRate(since.rate), `Since, in ${plans(since)}`, has_helped ? 'good' : undefined]
            : ['–', 'No agent has been told yet', 'faint'],
        ]}
      />
      <Chart {...{ lesson, timeline }} most_bars={MOST_BARS} />
      <p class="axis">
        <Time at={first} />
        {heeding && (
          <span class="key">
            agents told since <Time at={heeding.first_shown_at} />
          </span>
        )}
        <Time at={last} />
      </p>
      {heeding && <p>{describe(heeding)}</p>}
    </Section>
  );
}

function describe({ warned, denied, asked, followed, overridden, overridden_failed }: Heeding) {
  const said = [
    warned > 0 && `${count(warned, 'warning')} given`,
    denied > 0 && `${count(denied, 'call')} denied`,
    asked > 0 && `${count(asked, 'call')} put to you`,
  ];
  return [
    `${said.filter(Boolean).join(', ')}.`,
    followed + overridden > 0 &&
      `Followed in ${figure(followed)} of ${count(followed + overridden, 'plan')} where it came up.`,
    overridden_failed > 0 && `${figure(overridden_failed)} went ahead and failed.`,
  ]
    .filter(Boolean)
    .join(' ');
}
