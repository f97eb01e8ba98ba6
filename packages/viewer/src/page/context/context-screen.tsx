import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ScreenProps } from '../app';
import type { Backend } from '../data/backend';
import { Empty } from '../ui/empty';
import { Loaded, useLoad } from '../ui/load';
import { Filling } from './filling';

/** The task travels in the address, so that a search can be linked to. */
const LONGEST_TASK = 10_000;

type Code = NonNullable<Backend['code']>;

export function ContextScreen({ code, route, select }: ScreenProps & { code: Code }) {
  const [, task, budget = String(code.budget)] = route;
  const [attempt, setAttempt] = useState(0);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.reset(), [task, budget]);

  function submit(event: Event) {
    event.preventDefault();
    const fields = new FormData(form.current ?? undefined);
    const [task = '', budget = ''] = [...fields.values()].filter(
      (value) => typeof value === 'string',
    );
    if (task.trim() === '') return;
    select('context', task, budget);
    setAttempt(attempt + 1);
  }

  return (
    <div class="context">
      <form ref={form} onSubmit={submit}>
        <label class="grow">
          Task
          <textarea
            data-search
            required
            name="task"
            rows={1}
            maxLength={LONGEST_TASK}
            placeholder="A title, an issue or a stack trace"
            defaultValue={task ?? ''}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
              event.preventDefault();
              form.current?.requestSubmit();
            }}
          />
        </label>
        <label>
          Budget in tokens
          <input required name="budget" type="number" min={0} defaultValue={budget} />
        </label>
        <button class="button primary">Fill the budget</button>
      </form>
      {task === undefined ? (
        <Empty title="What would an agent be given?">
          Describe a task to see which code fills the budget, in how much detail, and what is
          dropped.
        </Empty>
      ) : (
        <Result {...{ code, task, budget, attempt }} />
      )}
    </div>
  );
}

function Result({
  code,
  task,
  budget,
  attempt,
}: {
  code: Code;
  task: string;
  budget: string;
  attempt: number;
}) {
  const load = useLoad(() => code.assemble(task, budget), [task, budget, attempt]);
  return (
    <div aria-busy={load.is_busy}>
      <Loaded load={load}>{(view) => <Filling view={view} />}</Loaded>
    </div>
  );
}
