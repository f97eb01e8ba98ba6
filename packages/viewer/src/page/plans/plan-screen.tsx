import { useMemo, useState } from 'preact/hooks';
import { count, figure } from '../../phrasing';
import type { DecisionRow, PlanRow } from '../../views';
import type { ScreenProps } from '../app';
import { toHash } from '../route';
import { CopyLink } from '../ui/copy';
import { Empty } from '../ui/empty';
import { List } from '../ui/list';
import { Loaded, useLoad } from '../ui/load';
import { search, Search } from '../ui/search';
import { Split } from '../ui/split';
import { Time } from '../ui/time';
import { useShortcuts } from '../ui/use-shortcuts';
import { DecisionDetail } from './decision-detail';
import { Strip } from './strip';
import { ROW_HEIGHT, TreeRow } from './tree-row';

export function PlanScreen(props: ScreenProps) {
  const [, plan_id = ''] = props.route;
  const plan = props.overview.plans.find((other) => other.plan_id === plan_id);
  const rows = useLoad(() => props.backend.plan(plan_id), [plan_id]);
  if (!plan) {
    return (
      <Empty title="No such plan">
        {props.backend.code
          ? 'It was pruned, or began after this page was loaded.'
          : 'It is not in this export.'}
      </Empty>
    );
  }
  return <Loaded load={rows}>{(rows) => <Plan {...props} plan={plan} rows={rows} />}</Loaded>;
}

function Plan({
  backend,
  route: [, , id],
  select,
  plan,
  rows,
}: ScreenProps & { plan: PlanRow; rows: DecisionRow[] }) {
  const [query, setQuery] = useState('');
  const shown = useMemo(
    () =>
      search(rows, query, (row) => [row.decision_id, row.summary, row.decision_type, row.outcome]),
    [rows, query],
  );
  const failures = useMemo(() => shown.filter(({ outcome }) => outcome === 'failed'), [shown]);
  const row = id === undefined ? shown[0] : rows.find(({ decision_id }) => decision_id === id);
  const selected = row ? shown.indexOf(row) : -1;
  const choose = (next?: DecisionRow) => next && select('plans', plan.plan_id, next.decision_id);
  const nextFailure = () =>
    choose(shown.find(({ outcome }, at) => at > selected && outcome === 'failed') ?? failures[0]);
  useShortcuts({ f: nextFailure });

  if (rows.length === 0)
    return <Empty title="No decisions">This plan ended before its agent made a call.</Empty>;
  return (
    <Split
      starts_open={id !== undefined}
      selection={row?.decision_id}
      list={(open) => (
        <>
          <Heading plan={plan} />
          <Strip rows={shown} selected={selected} onSelect={choose} />
          <div class="toolbar">
            <Search label="Search decisions" query={query} onChange={setQuery} />
            <button class="button" disabled={failures.length === 0} onClick={nextFailure}>
              Next failure <small>{figure(failures.length)}</small>
            </button>
          </div>
          {shown.length === 0 ? (
            <Empty title="Nothing matches">Search looks at choices, types, outcomes and ids.</Empty>
          ) : (
            <List
              label="Decisions"
              items={shown}
              row_height={ROW_HEIGHT}
              selected={selected}
              onSelect={choose}
              onOpen={open}
            >
              {(item) => <TreeRow row={item} is_alone={shown !== rows} />}
            </List>
          )}
        </>
      )}
      detail={
        row ? (
          <DecisionDetail {...{ backend, plan, rows, row }} />
        ) : (
          id !== undefined && <Empty title="No such decision">It is not in this plan.</Empty>
        )
      }
    />
  );
}

function Heading({ plan }: { plan: PlanRow }) {
  return (
    <header class="heading">
      <h1 class="clip" title={plan.title ?? plan.plan_id}>
        <a href={toHash('plans')}>Plans</a> {plan.title ?? plan.plan_id}
      </h1>
      <CopyLink to={['plans', plan.plan_id]} />
      <p class="meta">
        {plan.source && <span>{plan.source}</span>}
        <span>{count(plan.decisions, 'decision')}</span>
        {plan.superseded > 0 && <span>{figure(plan.superseded)} superseded</span>}
        <Time at={plan.last_active_at} precise />
      </p>
    </header>
  );
}
