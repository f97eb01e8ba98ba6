import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Live } from '../data/backend';
import { Empty } from '../ui/empty';
import { Loaded, useLoad } from '../ui/load';
import type { Router } from '../use-route';
import { Filling } from './filling';

/** The task travels in the address, so that a search can be linked to. */
const LONGEST_TASK = 10_000;

export function ContextScreen({ live, router }: { live: Live; router: Router }) {
  const [, task, budget = String(live.budget)] = router.route.path;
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
    router.change({ path: ['context', task, budget] });
    setAttempt(attempt + 1);
  }

  return (
    <div class="context" tabIndex={-1}>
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
        <Result {...{ live, task, budget, attempt }} />
      )}
    </div>
  );
}

function Result({
  live,
  task,
  budget,
  attempt,
}: {
  live: Live;
  task: string;
  budget: string;
  attempt: number;
}) {
  const load = useLoad(() => live.assemble(task, budget), [task, budget, attempt]);
  return (
    <div aria-busy={load.is_busy}>
      <Loaded load={load}>{(view) => <Filling view={view} />}</Loaded>
    </div>
  );
}
