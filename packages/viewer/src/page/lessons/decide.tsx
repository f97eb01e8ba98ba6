import { useState } from 'preact/hooks';
import type { LessonRow } from '../../lesson-views';
import type { Change } from '../../server/change';
import type { Live } from '../data/backend';
import { EnforceForm, RewordForm, type Edit } from './forms';

const VERDICTS = {
  approve: {
    name: 'Approve',
    done: 'Approved',
    hint: 'Teach it whatever its evidence, and share it',
  },
  mute: { name: 'Mute', done: 'Muted', hint: 'Never tell agents. Its failures are still counted' },
  unmute: { name: 'Unmute', done: 'Unmuted', hint: 'Tell agents again' },
};

interface Props {
  live: Live;
  lesson: LessonRow;
  onChanged: () => void;
}

/** What a user can decide about a lesson. Each decision is written to the lessons file. */
export function Decide({ live, lesson, onChanged }: Props) {
  const { id, alike_ids, status, lists, file, rule } = lesson;
  const [form, setForm] = useState<'reword' | 'enforce'>();
  const [outcome, setOutcome] = useState<{ is_busy?: true; notice?: string; fault?: string }>({});

  async function make(change: Change, done: string) {
    if (outcome.is_busy) return;
    setOutcome({ is_busy: true });
    try {
      const { file: written } = await live.change(change);
      const next =
        file === 'personal' ? 'It holds in all your projects.' : `Commit ${written} to share this.`;
      setOutcome({ notice: written ? `${done}. ${next}` : `${done}.` });
      setForm(undefined);
      onChanged();
    } catch (error) {
      setOutcome({ fault: (error as Error).message });
    }
  }
  const verdict = (action: keyof typeof VERDICTS, is_primary = false) => (
    <button
      class={is_primary ? 'button primary' : 'button'}
      onClick={() => void make({ action, ids: [id, ...alike_ids] }, VERDICTS[action].done)}
      title={VERDICTS[action].hint}
    >
      {VERDICTS[action].name}
    </button>
  );
  const show = (next?: typeof form) => {
    setForm(next);
    setOutcome({});
  };
  const opener = (name: typeof form, label: string) => (
    <button
      class="button"
      aria-expanded={form === name}
      onClick={() => show(form === name ? undefined : name)}
    >
      {label}
    </button>
  );
  const formProps = (done: string) => ({
    lesson,
    onSave: (edit: Edit) => void make({ action: 'edit', ids: [id], ...edit }, done),
    onCancel: () => show(),
  });

  const is_pending = lists.includes('pending');
  return (
    <div class="decide" role="group" aria-label="Decide" aria-busy={outcome.is_busy}>
      <div class="switch">
        {status === 'muted' ? (
          verdict('unmute')
        ) : (
          <>
            {(is_pending || !file || status !== 'live') && verdict('approve', is_pending)}
            {opener('reword', 'Reword…')}
            {opener('enforce', rule?.enforce ? 'Change the rule…' : 'Enforce…')}
            {verdict('mute')}
          </>
        )}
      </div>
      {form === 'reword' && <RewordForm {...formProps('Reworded')} />}
      {form === 'enforce' && <EnforceForm live={live} {...formProps('Enforced')} />}
      <p role="status" class="good">
        {outcome.notice}
      </p>
      <p role="alert" class="bad">
        {outcome.fault}
      </p>
    </div>
  );
}
