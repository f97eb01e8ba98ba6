import type { ErrorPatternService } from '@hardwon/error-patterns';
import type { Services } from '../services';
import { storedActions } from './stored-actions';

/** Derives the project's lessons afresh from its stored plans. A dry run keeps them in memory. */
export async function relearn(
  { patterns, plans, project, transaction }: Services,
  dry_run: boolean,
): Promise<{ patterns: ErrorPatternService; relearned: number }> {
  const replay = await patterns.replay({ project });
  const played = new Map<string, number>();
  const playWhatIsNew = async () => {
    const all = await plans.listPlans({ project });
    const grown = all.filter(({ plan_id, actions }) => actions !== played.get(plan_id));
    for await (const action of storedActions(plans, grown)) await replay.patterns.observe(action);
    for (const { plan_id, actions } of grown) played.set(plan_id, actions);
  };

  await playWhatIsNew();
  if (dry_run) return { patterns: replay.patterns, relearned: played.size };
  // The store is locked only for what agents did meanwhile, and for the exchange.
  const exchange = async () => {
    await playWhatIsNew();
    await replay.adopt(new Set(played.keys()));
  };
  await transaction(exchange, { exclusive: true });
  return { patterns, relearned: played.size };
}
