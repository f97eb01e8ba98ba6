import { contentPolicy, renderDocument, type Page } from '../document';
import type { BacktestView } from '../lesson-views';
import { readEvidence } from '../read/evidence';
import { readOverview } from '../read/overview';
import { readSteps, toStatement } from '../read/plan';
import { count } from '../phrasing';
import type { ViewerSource } from '../source';
import type { PlanRow } from '../views';
import type { Bundle } from './bundle';
import { narrowOverview } from './narrow';
import { LONGEST_TEXT, TextPool } from './text-pool';
import { TraceReader } from './traces';

/** GitHub takes attachments of up to 25 MB. */
const MOST_BYTES = 20_000_000;
/** Trees come first, but only up to this share, so that recent plans keep their conversations. */
const SHARE_FOR_TREES = 0.5;

interface ExportOptions {
  page: Page;
  source: ViewerSource;
  /** Keeps only these plans' text. */
  plan_ids?: string[];
  /** Not called with `plan_ids`, since a backtest quotes all plans. */
  backtest: () => Promise<BacktestView>;
  /** Nothing more is added once the data is this large. */
  most_bytes?: number;
}

/** The page as one file that needs nothing else. `left_out` says what it lacks, as the page does. */
export async function exportPage({
  page,
  source,
  plan_ids,
  backtest,
  most_bytes = MOST_BYTES,
}: ExportOptions) {
  const only = plan_ids && new Set(plan_ids);
  const whole = await readOverview(source);
  const overview = only ? await narrowOverview(source, whole, only) : whole;
  const pool = new TextPool(source.redact);
  const lists = { lessons: [], prompts: [], decisions: [], traces: [], turns: [] } as Record<
    List,
    string[]
  >;
  const add = <Name extends List>(name: Name, item: Bundle[Name][number]) =>
    void lists[name].push(pool.pack(item));

  for (const { id } of overview.lessons)
    add('lessons', { id, ...(await readEvidence(source, id, only)) });

  // The lessons that were offered to a decision quote other plans.
  const withheld = only && { guidance: null };
  const plans: PlanRow[] = [];
  for (const plan of overview.plans) {
    if (plans.length > 0 && pool.bytes > most_bytes * SHARE_FOR_TREES) break;
    plans.push(plan);
    for (const step of await readSteps(source, plan.plan_id))
      add('decisions', { ...step.row, statement: { ...toStatement(step), ...withheld } });
  }

  const held = new Set(plans.map(({ plan_id }) => plan_id));
  for (const prompt of await source.prompts()) if (held.has(prompt.plan_id)) add('prompts', prompt);

  const traces = new TraceReader(source, only, (turn) => add('turns', turn));
  for (const { plan_id } of plans) {
    if (pool.bytes > most_bytes) break;
    for await (const trace of traces.read(await readSteps(source, plan_id))) {
      add('traces', trace);
      if (pool.bytes > most_bytes) break;
    }
  }

  const missing_plans = overview.plans.length - plans.length;
  const missing_traces = lists.decisions.length - lists.traces.length;
  const head = pool.pack({
    overview: { ...overview, plans },
    store: source.store,
    backtest: only ? undefined : await backtest(),
  });
  const left_out = [
    "The Context screen, which needs the project's files.",
    only &&
      'All other plans, what lessons quote from them, and backtests. Counts still cover them.',
    missing_plans > 0 && `${count(missing_plans, 'older plan')}, for size. --plan chooses plans.`,
    missing_traces > 0 && `What ${count(missing_traces, 'decision')} saw and produced, for size.`,
    pool.has_cut && `The middle of each text of more than ${count(LONGEST_TEXT, 'character')}.`,
  ].filter((sentence) => typeof sentence === 'string');

  const members = Object.entries(lists).map(([name, items]) => `"${name}":[${items.join(',')}]`);
  const bundle = `${head.slice(0, -1)},"left_out":${JSON.stringify(left_out)},${members.join(',')}}`;
  return {
    html: renderDocument(page, contentPolicy(page, 'none'), { texts: pool.json, bundle }),
    lessons: overview.lessons.filter(({ lists }) => lists.includes('lessons')).length,
    plans: plans.length,
    decisions: lists.decisions.length,
    left_out,
  };
}

type List = 'lessons' | 'prompts' | 'decisions' | 'traces' | 'turns';
