import { indexPattern } from './index-pattern';
import type { Shown } from '../model/inputs';
import type { EvidenceEvent } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';

/** Of several processes that ask at once, exactly one is told that an id is new to the plan. */
export async function markShown(repository: PatternRepository, shown: Shown): Promise<string[]> {
  const ids = [...new Set(shown.pattern_ids)];
  const patterns = await repository.get(ids);
  const fresh = new Set<string>();
  for (const project of [...new Set(patterns.map((pattern) => pattern.project))].sort()) {
    await repository.exclusively(project, async () => {
      for (const { id } of patterns.filter((pattern) => pattern.project === project)) {
        if (await markOne(repository, id, shown)) fresh.add(id);
      }
    });
  }
  return ids.filter((id) => fresh.has(id));
}

async function markOne(
  repository: PatternRepository,
  pattern_id: string,
  { plan_id, moment = 'action' }: Shown,
): Promise<boolean> {
  const [pattern] = await repository.get([pattern_id]);
  if (!pattern) return false;
  const events = (await repository.listEvidence(pattern_id, plan_id)).map(({ event }) => event);
  const at = new Date().toISOString();
  const add = (event: EvidenceEvent) =>
    repository.addEvidence({
      pattern_id,
      plan_id,
      event,
      at,
      count: 1,
      action_id: null,
      detail: moment,
    });

  const first = !events.includes('warned') && !events.includes('reminded');
  if (first && events.includes('failed')) await add('reminded');
  else if (first) {
    await add('warned');
    pattern.warned_plans += 1;
    await repository.save(indexPattern(pattern));
  }
  return moment === 'block' ? !events.includes('blocked') && add('blocked') : first;
}
