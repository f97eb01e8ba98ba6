import type { LessonRow, ListName } from '../../lesson-views';
import { figure } from '../../phrasing';
import type { ScreenProps } from '../app';
import { findById } from '../route';
import { commandFor } from '../shell-quote';
import { Empty } from '../ui/empty';
import { List } from '../ui/list';
import { search, Search } from '../ui/search';
import { selectionIn, Split } from '../ui/split';
import { LessonDetail } from './lesson-detail';
import { Row, ROW_HEIGHT } from './lesson-row';
import { Totals } from './totals';
import { LISTS } from './wording';

const NAMES = Object.keys(LISTS) as ListName[];

const inList = (lessons: LessonRow[], name: ListName | undefined) =>
  name ? lessons.filter(({ lists }) => lists.includes(name)) : lessons;

export function LessonsScreen({ backend, overview, backtest, onChanged, router }: ScreenProps) {
  const { lessons, set_aside, timeline } = overview;
  const { q = '', show } = router.route;
  const selection = selectionIn(router, ['lessons']);
  const names = NAMES.filter((name) => name === show || inList(lessons, name).length > 0);
  const [named, rival] = selection.id ? findById(lessons, selection.id, ({ id }) => id) : [];
  // Until a list is chosen, a search covers them all.
  const list =
    names.find((name) => name === show) ?? (q ? undefined : (named?.lists[0] ?? names[0]));
  const found = search(lessons, q, searchable);
  const shown = inList(found, list);
  const lesson = selection.id === undefined ? shown[0] : rival ? undefined : named;

  function narrow(next: { q: string; show: string | undefined }) {
    const left = inList(
      search(lessons, next.q, searchable),
      names.find((one) => one === next.show),
    );
    router.change(next);
    if (!named || !left.includes(named)) selection.choose();
  }
  /** A decision may take the lesson out of its list, which stays on screen with it. */
  function stayAndReload() {
    router.change({ show: list });
    selection.choose(lesson?.id);
    onChanged();
  }

  if (lessons.length === 0) {
    return (
      <Empty title="No lessons yet" command={backend.live && commandFor(backend, 'learn')}>
        A failure that recurs shows up here, with what fixed it.{' '}
        {set_aside || (backend.live && "Start from your agent's past sessions.")}
      </Empty>
    );
  }
  return (
    <Split
      selection={selection}
      shown={lesson?.id}
      detail={
        lesson ? (
          <LessonDetail
            key={lesson.id}
            {...{ backend, overview, backtest, lesson }}
            onChanged={stayAndReload}
          />
        ) : (
          selection.id !== undefined && (
            <Empty title="No such lesson">It was deleted, or is not in this export.</Empty>
          )
        )
      }
    >
      <Totals overview={overview} />
      <div class="toolbar">
        <Search label="Search lessons" query={q} onChange={(next) => narrow({ q: next, show })} />
        {names.map((name) => (
          <button
            key={name}
            class={`button is-${name}`}
            title={LISTS[name].meaning}
            aria-pressed={list === name}
            onClick={() => narrow({ q, show: q && list === name ? undefined : name })}
          >
            {LISTS[name].name} <small>{figure(inList(found, name).length)}</small>
          </button>
        ))}
      </div>
      {shown.length === 0 ? (
        <Empty title={q ? 'Nothing matches' : 'None left'}>
          {q && 'Search looks at failures, fixes, triggers and ids.'}
        </Empty>
      ) : (
        <List
          label="Lessons"
          items={shown}
          row_height={ROW_HEIGHT}
          selected={lesson ? shown.indexOf(lesson) : -1}
          onSelect={({ id }) => selection.choose(id)}
          onOpen={({ id }, by_key) => selection.open(id, by_key)}
        >
          {(item) => <Row lesson={item} timeline={timeline} />}
        </List>
      )}
      {set_aside && <p class="aside">{set_aside}</p>}
    </Split>
  );
}

function searchable({ id, pattern, advice, triggers, fixes }: LessonRow) {
  return [id, pattern, ...advice, ...triggers, ...fixes.map(({ text }) => text)];
}
