import { useMemo, useState } from 'preact/hooks';
import { count, figure } from '../../phrasing';
import type { LessonRow } from '../../views';
import type { ScreenProps } from '../app';
import { Empty } from '../ui/empty';
import { List } from '../ui/list';
import { search, Search } from '../ui/search';
import { Split } from '../ui/split';
import { Figures, Prose } from '../ui/text';
import { Chart } from './chart';
import { LessonDetail } from './lesson-detail';
import { causeOf, STATUSES } from './wording';

const ROW_HEIGHT = 78;

export function LessonsScreen({ backend, overview, route: [, id], select }: ScreenProps) {
  const { lessons } = overview;
  const [query, setQuery] = useState('');
  const [status, setStatus] = useState<string>();
  const found = useMemo(() => search(lessons, query, searchable), [lessons, query]);
  const shown = found.filter((lesson) => status === undefined || lesson.status === status);
  const lesson = id === undefined ? shown[0] : lessons.find((other) => other.id === id);
  const narrow = (change: () => void) => {
    change();
    select('lessons');
  };

  if (lessons.length === 0) {
    return (
      <Empty title="No lessons yet" command={backend.code && 'hardwon learn'}>
        A failure that recurs shows up here, with what fixed it.{' '}
        {overview.set_aside || (backend.code && "Start from your agent's past sessions.")}
      </Empty>
    );
  }
  const filters = Object.entries(STATUSES).filter(([key]) =>
    lessons.some((one) => one.status === key),
  );
  return (
    <Split
      starts_open={id !== undefined}
      selection={lesson?.id}
      list={(open) => (
        <>
          <Totals lessons={lessons} />
          <div class="toolbar">
            <Search
              label="Search lessons"
              query={query}
              onChange={(next) => narrow(() => setQuery(next))}
            />
            {filters.map(([key, { name, meaning }]) => (
              <button
                key={key}
                class="button"
                title={meaning}
                aria-pressed={status === key}
                onClick={() => narrow(() => setStatus(status === key ? undefined : key))}
              >
                {name} <small>{figure(found.filter((one) => one.status === key).length)}</small>
              </button>
            ))}
          </div>
          {shown.length === 0 ? (
            <Empty title="Nothing matches">Search looks at causes, commands, fixes and ids.</Empty>
          ) : (
            <List
              label="Lessons"
              items={shown}
              row_height={ROW_HEIGHT}
              selected={lesson ? shown.indexOf(lesson) : -1}
              onSelect={({ id }) => select('lessons', id)}
              onOpen={open}
            >
              {(item) => <Row lesson={item} />}
            </List>
          )}
          {overview.set_aside && <p class="aside">{overview.set_aside}</p>}
        </>
      )}
      detail={
        lesson ? (
          <LessonDetail key={lesson.id} {...{ backend, overview, lesson }} />
        ) : (
          id !== undefined && (
            <Empty title="No such lesson">It was deleted, or is not in this export.</Empty>
          )
        )
      }
    />
  );
}

function searchable({ id, pattern, cause, preventive_checks, triggers, fixes }: LessonRow) {
  return [
    id,
    pattern,
    cause?.line,
    cause?.call,
    ...preventive_checks,
    ...triggers,
    ...fixes.map(({ text }) => text),
  ];
}

function Totals({ lessons }: { lessons: LessonRow[] }) {
  const sum = (value: (lesson: LessonRow) => number) =>
    lessons.reduce((total, lesson) => total + value(lesson), 0);
  const warned = sum((one) => one.warned_plans);
  const avoided = warned - sum((one) => one.failed_after_warning);
  return (
    <Figures
      figures={[
        [figure(lessons.length), 'Patterns'],
        [
          figure(sum((one) => Number(one.status === 'live' && one.preventive_checks.length > 0))),
          'Live, with a fix',
        ],
        [figure(sum((one) => one.frequency)), 'Failures'],
        [figure(sum((one) => one.calls_lost)), 'Calls lost'],
        warned > 0
          ? [`${figure(avoided)} of ${figure(warned)}`, 'Warnings that held', 'good']
          : ['0', 'Warnings given'],
      ]}
    />
  );
}

function Row({ lesson }: { lesson: LessonRow }) {
  const { status, cause, frequency, plans, warned_plans, failed_after_warning } = lesson;
  const [fix] = lesson.preventive_checks;
  return (
    <div class="lesson">
      <strong class="clip">
        {cause ? <code>{causeOf(lesson)}</code> : <Prose text={lesson.pattern} />}
      </strong>
      <span class={fix ? 'clip fix' : 'clip faint'}>
        {fix ? <Prose text={fix} /> : 'No fix to teach yet'}
      </span>
      <span class="clip meta">
        <b class={`status ${status}`}>{STATUSES[status].name}</b>
        {warned_plans > 0 && (
          <span>
            held {warned_plans - failed_after_warning}/{warned_plans}
          </span>
        )}
        {cause && <code>{cause.call}</code>}
      </span>
      {frequency > 0 && (
        <>
          <Chart history={lesson.history} />
          <span class="tally">
            <b>{figure(frequency)}×</b> {count(plans, 'plan')}
          </span>
        </>
      )}
    </div>
  );
}
