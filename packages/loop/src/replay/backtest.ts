import type { ErrorPattern } from '@hardwon/error-patterns';
import type { Services } from '../services';
import { storedActions } from './stored-actions';

/** What a lesson would have said over the stored plans, knowing at each call only what came before. */
export interface LessonRecord extends Pick<
  ErrorPattern,
  'id' | 'pattern' | 'preventive_checks' | 'status'
> {
  /** The calls that it would have warned of. One that was cancelled neither failed nor worked. */
  matched: number;
  failed: number;
  worked: number;
  /** The plans that those calls were in. */
  plans: number;
  /** All the times that its failure came, with a warning or without. */
  failures: number;
}

export interface Backtest {
  /** The most often right first. */
  lessons: LessonRecord[];
  plans: number;
  calls: number;
}

export interface BacktestOptions {
  /** By default: every lesson that is live, or that would have spoken. */
  ids?: string[];
}

/** Runs the live engine over the project's stored plans in time order. It stores nothing. */
export async function backtest(
  services: Services,
  { ids }: BacktestOptions = {},
): Promise<Backtest> {
  const { patterns, project } = services;
  const replay = await patterns.replay({ project }, { unmuted: true });
  const plans = await services.plans.listPlans({ project });
  const warned = new Map<string, { plan_id: string; outcome: string }[]>();
  let calls = 0;
  for await (const action of storedActions(services.plans, plans)) {
    const { matches } = await replay.patterns.check(action);
    const { outcome } = await replay.patterns.observe(action);
    for (const { pattern } of matches) {
      if (!warned.has(pattern.id)) warned.set(pattern.id, []);
      warned.get(pattern.id)?.push({ plan_id: action.plan_id, outcome });
    }
    calls += 1;
  }

  const stored = await patterns.list({ project });
  const replayed = new Map((await replay.patterns.list({ project })).map((one) => [one.id, one]));
  const successors = await replay.successors();
  const recordOf = ({ id, pattern, preventive_checks, status }: ErrorPattern): LessonRecord => {
    const own = successors.get(id) ?? id;
    const said = warned.get(own) ?? [];
    const count = (wanted: string) => said.filter(({ outcome }) => outcome === wanted).length;
    const record = { matched: said.length, failed: count('failed'), worked: count('ok') };
    const plans = new Set(said.map(({ plan_id }) => plan_id)).size;
    const failures = replayed.get(own)?.frequency ?? 0;
    return { id, pattern, preventive_checks, status, ...record, plans, failures };
  };

  const known = new Set(stored.map(({ id }) => successors.get(id) ?? id));
  const lessons = [...stored, ...[...replayed.values()].filter(({ id }) => !known.has(id))]
    .map(recordOf)
    .filter(({ id, status, matched }) => ids?.includes(id) ?? (status === 'live' || matched > 0))
    .sort((a, b) => b.failed - a.failed || b.failures - a.failures);
  return { lessons, plans: plans.length, calls };
}
