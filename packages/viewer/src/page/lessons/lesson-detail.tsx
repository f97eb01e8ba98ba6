import type { LessonRow } from '../../lesson-views';
import { count, figure } from '../../phrasing';
import type { ScreenProps } from '../app';
import { linkTo } from '../route';
import { commandFor } from '../shell-quote';
import { Command, CopyLink } from '../ui/copy';
import { Loaded, useLoad } from '../ui/load';
import { Prose, Section, Text } from '../ui/text';
import { Backtest } from './backtest';
import { Decide } from './decide';
import { Effect } from './effect';
import { Evidence } from './evidence';
import { Status } from './lesson-row';
import { answerOf, meaningOf } from './wording';

const FIX_KINDS = { instead: 'Instead', first: 'First', edit: 'Edit' };
const FILES = { project: 'In the lessons file', personal: 'Yours, in every project' };

type Props = Pick<ScreenProps, 'backend' | 'overview' | 'backtest' | 'onChanged'> & {
  lesson: LessonRow;
};

export function LessonDetail({ backend, overview, backtest, onChanged, lesson }: Props) {
  const { id, advice, alike_ids, file, lists, failures, plans, calls_lost } = lesson;
  const view = useLoad(() => backend.lesson(id), [id]);
  const cost = `${count(failures, 'failure')} in ${count(plans, 'plan')}, ${count(calls_lost, 'call')} lost`;
  const fixes = lesson.fixes.filter(({ text }) => !advice.join().includes(`\`${text}\``));
  return (
    <>
      <header>
        <p class="meta">
          <Status lesson={lesson} />
          <span>{meaningOf(lesson)}</span>
          {file && <span>{FILES[file]}</span>}
        </p>
        <CopyLink to={['lessons', id]} />
      </header>
      <h2>
        <Prose text={lesson.pattern} />
      </h2>
      {advice.map((check) => (
        <p key={check} class="advice">
          <Prose text={check} />
        </p>
      ))}
      {advice.length === 0 && failures > 0 && <p class="faint">No fix to teach yet.</p>}
      {backend.live ? (
        <Decide live={backend.live} {...{ lesson, onChanged }} />
      ) : (
        lists.includes('pending') && <Command text={commandFor(backend, 'patterns approve', id)} />
      )}

      <Effect lesson={lesson} timeline={overview.timeline} />
      {lesson.triggers.length > 0 && (
        <Section title="Backtest">
          <Backtest load={backtest} ids={[id, ...alike_ids]} verb={answerOf(lesson).past} />
        </Section>
      )}
      <Scope lesson={lesson} alike={overview.lessons.filter((one) => alike_ids.includes(one.id))} />
      {fixes.length > 0 && <Fixes fixes={fixes} />}

      <Loaded load={view}>
        {({ evidence, evidence_total, output }) => (
          <>
            <Section title="Evidence" note={failures > 0 && cost}>
              <Evidence evidence={evidence} plans={overview.plans} />
              {evidence.length < evidence_total && (
                <p class="faint">
                  {evidence.length} of {figure(evidence_total)}, latest first.
                </p>
              )}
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

function Scope({ lesson: { triggers, rule }, alike }: { lesson: LessonRow; alike: LessonRow[] }) {
  const fields = Object.entries({
    Trigger: triggers,
    'If it adds': rule?.adds ? [rule.adds] : [],
    Requires: rule?.requires ?? [],
    Branch: rule?.branches ?? [],
  }).flatMap(([label, texts]) => texts.map((text) => ({ label, text })));
  if (fields.length === 0) return null;
  return (
    <Section title="Applies to">
      <ul class="rows">
        {fields.map(({ label, text }, at) => (
          <li key={at}>
            <span class="label">{label}</span>
            <code class="grow">{text}</code>
          </li>
        ))}
        {alike.map(({ id, pattern }) => (
          <li key={id}>
            <span class="label">Also</span>
            <a class="grow clip" href={linkTo('lessons', id)}>
              <Prose text={pattern} />
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Fixes({ fixes }: Pick<LessonRow, 'fixes'>) {
  return (
    <Section title="What worked">
      <ul class="rows">
        {fixes.map(({ kind, before, text, plans, suppresses }, at) => (
          <li key={at}>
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
    </Section>
  );
}
