import { useMemo, useState } from 'preact/hooks';
import { figure } from '../../phrasing';
import type { PlanRow } from '../../views';
import type { ScreenProps } from '../app';
import { toHash } from '../route';
import { Empty } from '../ui/empty';
import { List } from '../ui/list';
import { search, Search } from '../ui/search';
import { Time } from '../ui/time';

const ROW_HEIGHT = 40;

export function PlansScreen({ overview: { plans } }: ScreenProps) {
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState<PlanRow>();
  const shown = useMemo(
    () => search(plans, query, ({ plan_id, title, source }) => [plan_id, title, source]),
    [plans, query],
  );
  const longest = plans.reduce((most, { decisions }) => Math.max(most, decisions), 1);

  if (plans.length === 0) {
    return (
      <Empty title="No plans yet" command="hardwon learn">
        A plan is one run of an agent on one task. Import your agent's past sessions, or record new
        ones with <code>hardwon init</code>.
      </Empty>
    );
  }
  return (
    <div class="master plans">
      <div class="toolbar">
        <Search label="Search plans" query={query} onChange={setQuery} />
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
        <Empty title="Nothing matches">Search looks at tasks, sources and ids.</Empty>
      ) : (
        <List
          label="Plans"
          items={shown}
          row_height={ROW_HEIGHT}
          selected={Math.max(0, chosen ? shown.indexOf(chosen) : 0)}
          onSelect={setChosen}
          onOpen={(_, { plan_id }) => (location.hash = toHash('plans', plan_id))}
        >
          {(plan) => <Row plan={plan} longest={longest} />}
        </List>
      )}
    </div>
  );
}

function Row({ plan, longest }: { plan: PlanRow; longest: number }) {
  const { decisions, failed_actions } = plan;
  const share = (part: number, whole: number) => ({
    width: `${(100 * part) / Math.max(1, whole)}%`,
  });
  return (
    <div class="plan">
      <span class="clip">{plan.title ?? <code>{plan.plan_id}</code>}</span>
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
