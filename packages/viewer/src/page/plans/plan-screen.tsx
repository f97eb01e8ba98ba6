import { useMemo } from 'preact/hooks';
import { count, figure } from '../../phrasing';
import type { DecisionRow, PlanRow } from '../../views';
import type { ScreenProps } from '../app';
import { findById, linkTo } from '../route';
import { CopyLink } from '../ui/copy';
import { Empty } from '../ui/empty';
import { List } from '../ui/list';
import { Loaded, useLoad } from '../ui/load';
import { search, Search } from '../ui/search';
import { selectionIn, Split } from '../ui/split';
import { Time } from '../ui/time';
import { useShortcuts } from '../ui/use-shortcuts';
import { DecisionDetail } from './decision-detail';
import { PlansScreen } from './plans-screen';
import { Strip } from './strip';
import { ROW_HEIGHT, TreeRow } from './tree-row';

export function PlanScreen(props: ScreenProps) {
  const { backend, overview, router } = props;
  const [, typed = ''] = router.route.path;
  const plans = findById(overview.plans, typed, ({ plan_id }) => plan_id);
  const [plan] = plans;
  if (plans.length > 1) return <PlansScreen {...props} overview={{ ...overview, plans }} />;
  if (plan) return <LoadedPlan key={plan.plan_id} {...{ backend, router, plan }} />;
  return (
    <Empty title="No such plan">
      {backend.live
        ? 'It was pruned, or began after this page was loaded.'
        : 'It is not in this export.'}
    </Empty>
  );
}

type Props = Pick<ScreenProps, 'backend' | 'router'> & { plan: PlanRow };

function LoadedPlan(props: Props) {
  const rows = useLoad(() => props.backend.plan(props.plan.plan_id), []);
  return <Loaded load={rows}>{(rows) => <Plan {...props} rows={rows} />}</Loaded>;
}

const searchable = (row: DecisionRow) => [
  row.decision_id,
  row.summary,
  row.decision_type,
  row.outcome,
];

function Plan({ backend, router, plan, rows }: Props & { rows: DecisionRow[] }) {
  const { q = '' } = router.route;
  const selection = selectionIn(router, ['plans', plan.plan_id]);
  const shown = useMemo(() => search(rows, q, searchable), [rows, q]);
  const failures = useMemo(() => shown.filter(({ outcome }) => outcome === 'failed'), [shown]);
  const named = selection.id ? findById(rows, selection.id, (one) => one.decision_id) : [shown[0]];
  const row = named.length === 1 ? named[0] : undefined;
  const selected = row ? shown.indexOf(row) : -1;
  const choose = (next?: DecisionRow) => next && selection.choose(next.decision_id);
  const nextFailure = () =>
    choose(shown.find(({ outcome }, at) => at > selected && outcome === 'failed') ?? failures[0]);
  useShortcuts({ f: nextFailure });

  function narrow(next: string) {
    router.change({ q: next });
    if (row && search([row], next, searchable).length === 0) selection.choose();
  }

  if (rows.length === 0)
    return <Empty title="No decisions">This plan ended before its agent made a call.</Empty>;
  return (
    <Split
      selection={selection}
      shown={row?.decision_id}
      detail={
        row ? (
          <DecisionDetail {...{ backend, plan, rows, row }} />
        ) : (
          selection.id !== undefined && (
            <Empty title="No such decision">It is not in this plan.</Empty>
          )
        )
      }
    >
      <Heading plan={plan} />
      <Strip rows={shown} selected={selected} onSelect={choose} />
      <div class="toolbar">
        <Search label="Search decisions" query={q} onChange={narrow} />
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
          onOpen={({ decision_id }, by_key) => selection.open(decision_id, by_key)}
        >
          {(item) => <TreeRow row={item} is_alone={shown !== rows} />}
        </List>
      )}
    </Split>
  );
}

function Heading({ plan }: { plan: PlanRow }) {
  return (
    <header class="heading">
      <h1 class="clip" title={plan.title ?? plan.plan_id}>
        <a href={linkTo('plans')}>Plans</a> {plan.title ?? plan.plan_id}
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
