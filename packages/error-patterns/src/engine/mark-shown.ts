import { indexPattern } from './index-pattern';
import type { Listener, Shown } from '../model/inputs';
import type { EvidenceEvent } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { readState, toState } from './plan-state';

/** Sub-agents that run side by side number a handful; older ones are finished. */
const MOST_CONTEXTS = 32;

/** Of several processes that ask at once, exactly one is told that an id is new to the context. */
export async function markShown(repository: PatternRepository, shown: Shown): Promise<string[]> {
  const ids = [...new Set(shown.pattern_ids)];
  const patterns = await repository.get(ids);
  const fresh = new Set<string>();
  for (const project of [...new Set(patterns.map((pattern) => pattern.project))].sort()) {
    await changeMarks(repository, project, shown, async (marks) => {
      for (const { id } of patterns.filter((pattern) => pattern.project === project)) {
        const mark = shown.moment === 'block' ? `block ${id}` : id;
        if (marks.has(mark) || !(await addEvidence(repository, id, shown))) continue;
        marks.add(mark).add(id);
        fresh.add(id);
      }
    });
  }
  return ids.filter((id) => fresh.has(id));
}

export async function forgetShown(
  repository: PatternRepository,
  listener: Listener,
): Promise<void> {
  for (const project of new Set([listener.project ?? null, null]))
    await changeMarks(repository, project, listener, async (marks) => marks.clear());
}

async function changeMarks(
  repository: PatternRepository,
  project: string | null,
  { plan_id, context = '' }: Listener,
  change: (marks: Set<string>) => Promise<void>,
): Promise<void> {
  await repository.exclusively(project, async () => {
    const stored = await repository.getNotes(project, plan_id);
    const { shown = [], ...state } = readState(stored);
    const before = shown.find((one) => one.context === context)?.marks ?? [];
    const marks = new Set(before);
    await change(marks);
    if (marks.size === before.length) return;

    const others = shown.filter((one) => one.context !== context);
    // The main conversation outlives any number of sub-agents.
    const kept = others.filter(
      (one, index) => one.context === '' || index >= others.length - MOST_CONTEXTS,
    );
    await repository.saveNotes({
      project,
      plan_id,
      started_at: stored?.started_at ?? new Date().toISOString(),
      state: toState({ ...state, shown: [...kept, { context, marks: [...marks] }] }),
    });
  });
}

/** A pattern's record counts plans, however many of their contexts hear of it. False if it is gone. */
async function addEvidence(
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
  if (moment === 'block') await add('blocked');
  return true;
}
