import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LessonRow } from '../../lesson-views';
import type { Change } from '../../server/change';
import type { Live } from '../data/backend';
import { useLoad } from '../ui/load';
import { Backtest } from './backtest';
import { ANSWERS } from './wording';

export type Edit = Omit<Extract<Change, { action: 'edit' }>, 'action' | 'ids'>;

interface Props {
  lesson: LessonRow;
  onSave: (edit: Edit) => void;
  onCancel: () => void;
}

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** The page shows text made readable, so what the user left alone isn't sent back. */
const ifChanged = (typed: string, shown: string[]) =>
  typed === shown.join('\n') ? undefined : linesOf(typed);

export function RewordForm({ lesson, onSave, onCancel }: Props) {
  const [pattern, setPattern] = useState(lesson.pattern);
  const [advice, setAdvice] = useState(lesson.plain_advice.join('\n'));
  const edit = {
    pattern: ifChanged(pattern, [lesson.pattern])?.join(' '),
    preventive_checks: ifChanged(advice, lesson.plain_advice),
  };
  const can_save = edit.pattern !== '' && Object.values(edit).some((one) => one !== undefined);
  return (
    <Form name="Save" onSubmit={can_save ? () => onSave(edit) : undefined} onCancel={onCancel}>
      <Field label="What to do" value={advice} onInput={setAdvice} />
      <Field label="What goes wrong" value={pattern} onInput={setPattern} />
    </Form>
  );
}

const CHOICES = { deny: 'Deny the call', ask: 'Ask me first' };

/** Shows what the rule would have stopped before it is made, since a lesson's trigger may be broad. */
export function EnforceForm({ live, lesson, onSave, onCancel }: Props & { live: Live }) {
  const { id, rule } = lesson;
  const [enforce, setEnforce] = useState(rule?.enforce ?? 'deny');
  const [typed, setTyped] = useState(lesson.triggers.join('\n'));
  const [tried, setTried] = useState(typed);
  const trial = useLoad(
    async () =>
      linesOf(tried).length > 0
        ? live.trial({ id, triggers: ifChanged(tried, lesson.triggers) })
        : null,
    [tried],
  );
  const save = () => onSave({ enforce, triggers: ifChanged(typed, lesson.triggers) });
  return (
    <Form name="Make it a rule" onSubmit={linesOf(typed)[0] ? save : undefined} onCancel={onCancel}>
      <Field label="On these triggers, one a line" value={typed} onInput={setTyped} is_code />
      <div class="switch" role="radiogroup" aria-label="Answer">
        {(['deny', 'ask'] as const).map((answer) => (
          <label key={answer}>
            <input
              type="radio"
              name="answer"
              checked={enforce === answer}
              onChange={() => setEnforce(answer)}
            />
            {CHOICES[answer]}
          </label>
        ))}
      </div>
      {linesOf(typed).length === 0 ? (
        <p class="faint">
          Name what it stops, as in <code>command:git push --force</code> or{' '}
          <code>edit:dist/**</code>.
        </p>
      ) : typed === tried ? (
        <Backtest load={trial} verb={ANSWERS[enforce].past} />
      ) : (
        <button type="button" class="button" onClick={() => setTried(typed)}>
          Try it on the stored plans
        </button>
      )}
    </Form>
  );
}

interface FormProps extends Pick<Props, 'onCancel'> {
  name: string;
  /** Absent while there is nothing to save. */
  onSubmit: (() => void) | undefined;
  children: ComponentChildren;
}

function Form({ name, onSubmit, onCancel, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('textarea')?.focus(), []);
  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.();
      }}
    >
      {children}
      <div class="switch">
        <button class="button primary" disabled={!onSubmit}>
          {name}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  is_code?: boolean;
}

function Field({ label, value, onInput, is_code }: FieldProps) {
  return (
    <label class="field">
      {label}
      <textarea
        class={is_code ? 'mono' : undefined}
        spellcheck={!is_code}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
