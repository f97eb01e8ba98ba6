import { useMemo } from 'preact/hooks';
import { figure } from '../../phrasing';
import type { PlanRow, PromptRow } from '../../views';
import type { ScreenProps } from '../app';
import { commandFor } from '../shell-quote';
import { Empty } from '../ui/empty';
import { List } from '../ui/list';
import { useLoad } from '../ui/load';
import { search, Search } from '../ui/search';
import { Time } from '../ui/time';

const ROW_HEIGHT = 44;
/** How much of a prompt is shown before the first word that was searched for. */
const LEAD_IN = 30;

/** A plan, with the prompt that it was found by if its title doesn't show why. */
type Found = PlanRow & { prompt?: PromptRow };

function findPlans(plans: PlanRow[], prompts: PromptRow[], query: string): Found[] {
  const by_title = new Set(search(plans, query, (one) => [one.plan_id, one.title, one.source]));
  // The first that matches in each plan is set last.
  const typed = new Map(
    search(prompts, query, ({ text }) => [text])
      .toReversed()
      .map((prompt) => [prompt.plan_id, prompt]),
  );
  return plans.flatMap((plan) => {
    const prompt = typed.get(plan.plan_id);
    return by_title.has(plan) ? [plan] : prompt ? [{ ...plan, prompt }] : [];
  });
}

function excerpt({ text }: PromptRow, query: string): string {
  const [word = ''] = query.trim().toLowerCase().split(/\s+/);
  const start = text.toLowerCase().indexOf(word) - LEAD_IN;
  return start > 0 ? `…${text.slice(start).toWellFormed()}` : text;
}

export function PlansScreen({ backend, overview: { plans }, router }: ScreenProps) {
  const { q = '', at } = router.route;
  const { value: prompts, error, is_busy } = useLoad(() => backend.prompts(), []);
  const shown = useMemo(() => findPlans(plans, prompts ?? [], q), [plans, prompts, q]);
  const longest = plans.reduce((most, { decisions }) => Math.max(most, decisions), 1);

  if (plans.length === 0) {
    return (
      <Empty title="No plans yet" command={commandFor(backend, 'learn')}>
        A plan is one run of an agent on one task. Import your agent's past sessions, or record new
        ones with <code>hardwon init</code>.
      </Empty>
    );
  }
  return (
    <div class="master plans">
      <div class="toolbar">
        <Search label="Search plans" query={q} onChange={(q) => router.change({ q })} />
      </div>
      <div class="plan heading" aria-hidden="true">
        <span>Task</span>
        <span>Source</span>
        <span>Decisions</span>
        <span />
        <span>Failed</span>
        <span>Last active</span>
      </div>
      {shown.length === 0 ? (
        !is_busy && (
          <Empty title="Nothing matches">
            {error ?? 'Search looks at every prompt, and at sources and ids.'}
          </Empty>
        )
      ) : (
        <List
          label="Plans"
          items={shown}
          row_height={ROW_HEIGHT}
          selected={Math.max(
            0,
            shown.findIndex(({ plan_id }) => plan_id === at),
          )}
          onSelect={({ plan_id }) => router.change({ at: plan_id })}
          onOpen={({ plan_id, prompt }) =>
            router.go({ path: ['plans', plan_id, ...(prompt ? [prompt.decision_id] : [])] })
          }
        >
          {(plan) => <Row plan={plan} longest={longest} query={q} />}
        </List>
      )}
    </div>
  );
}

function Row({ plan, longest, query }: { plan: Found; longest: number; query: string }) {
  const { decisions, failed_actions, prompt } = plan;
  const share = (part: number, whole: number) => ({
    width: `${(100 * part) / Math.max(1, whole)}%`,
  });
  return (
    <div class="plan">
      <span class="task">
        <span class="clip">{plan.title ?? <code>{plan.plan_id}</code>}</span>
        {prompt && <span class="clip faint">↳ {excerpt(prompt, query)}</span>}
      </span>
      <span class="clip faint">{plan.source}</span>
      <span>{figure(decisions)}</span>
      <span class="length">
        <span style={share(decisions, longest)}>
          <i style={share(failed_actions, decisions)} />
        </span>
      </span>
      <span class={failed_actions > 0 ? 'bad' : 'faint'}>{figure(failed_actions)}</span>
      <span class="faint">
        <Time at={plan.last_active_at} precise />
      </span>
    </div>
  );
}
