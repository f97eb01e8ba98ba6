import { count, figure } from '../../phrasing';
import type { LessonRow } from '../../views';
import type { ScreenProps } from '../app';
import { commandFor } from '../shell-quote';
import { Command, CopyLink } from '../ui/copy';
import { Loaded, useLoad } from '../ui/load';
import { Prose, Section, Text } from '../ui/text';
import { Time } from '../ui/time';
import { Chart } from './chart';
import { Evidence } from './evidence';
import { causeOf, describeWarnings, STATUSES } from './wording';

const FIX_KINDS = { instead: 'Instead', first: 'First', edit: 'Edit' };

type Props = Pick<ScreenProps, 'backend' | 'overview'> & { lesson: LessonRow };

export function LessonDetail({ backend, overview: { span, plans }, lesson }: Props) {
  const { id, status, cause, preventive_checks, warned_plans } = lesson;
  const view = useLoad(() => backend.lesson(id), [id]);
  const cost = `${count(lesson.frequency, 'failure')} in ${count(lesson.plans, 'plan')}, ${count(lesson.calls_lost, 'call')} lost`;
  return (
    <>
      <header>
        <p class="meta">
          <b class={`status ${status}`}>{STATUSES[status].name}</b>
          <span>{STATUSES[status].meaning}</span>
          {lesson.regressed && <span class="bad">It came back after it had stopped</span>}
        </p>
        <CopyLink to={['lessons', id]} />
      </header>
      <h2>{cause ? <code>{causeOf(lesson)}</code> : <Prose text={lesson.pattern} />}</h2>
      {cause && <Text text={cause.call} tone="failing" />}

      <Section title="Fix">
        {preventive_checks.map((check) => (
          <p key={check} class="advice">
            <Prose text={check} />
          </p>
        ))}
        {preventive_checks.length + lesson.fixes.length === 0 && (
          <p class="faint">Nothing has been seen to fix it.</p>
        )}
        <Fixes
          fixes={lesson.fixes.filter(
            ({ text }) => !preventive_checks.join().includes(`\`${text}\``),
          )}
        />
        {status === 'pending' && <Command text={commandFor('patterns approve', id)} />}
      </Section>

      {span && lesson.frequency > 0 && (
        <Section title="Over time" note={cost}>
          <Chart history={lesson.history} />
          <p class="axis">
            <Time at={span[0]} />
            {warned_plans > 0 && <span class="key">a plan was warned</span>}
            <Time at={span[1]} />
          </p>
        </Section>
      )}

      {!cause && lesson.historical_failures.length > 0 && (
        <Section title="Latest failures">
          <Text text={lesson.historical_failures.toReversed().join('\n')} />
        </Section>
      )}

      <Section title="Has warning helped?">
        {warned_plans > 0 && (
          <meter max={warned_plans} value={warned_plans - lesson.failed_after_warning} />
        )}
        <p class={warned_plans > 0 ? undefined : 'faint'}>{describeWarnings(lesson)}</p>
      </Section>

      <Loaded load={view}>
        {({ evidence, evidence_total, output }) => (
          <>
            <Section
              title="Evidence"
              note={
                evidence.length < evidence_total &&
                `${evidence.length} of ${figure(evidence_total)}, latest first`
              }
            >
              <Evidence evidence={evidence} plans={plans} />
            </Section>
            {output && (
              <Section title="Output of a recent failure">
                <Text text={output} from_end />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function Fixes({ fixes }: Pick<LessonRow, 'fixes'>) {
  return (
    <ul class="rows">
      {fixes.map(({ key, kind, before, text, plans, suppresses }) => (
        <li key={key}>
          <span class="label">{FIX_KINDS[kind]}</span>
          <code class="grow">
            {before && <del>{before}</del>}
            {text}
          </code>
          {suppresses && <span class="caution">only suppresses it</span>}
          <span class="faint">{count(plans, 'plan')}</span>
        </li>
      ))}
    </ul>
  );
}
