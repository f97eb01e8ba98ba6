import type { PlanStore } from '../plan/plan-store';

const MOST_REMEMBERED = 10_000;

interface UnfinishedRun {
  /** A digest of its first prompt. */
  prompt: string | undefined;
  record: PlanStore['record'];
}

const BY_STORE = new WeakMap<object, Map<string, UnfinishedRun>>();

/**
 * The plan's run in this process that has called a tool and given no answer yet. It tells that a
 * request is a retry even when the store can't, so that the tool isn't run twice.
 */
export function unfinishedRun(store: PlanStore) {
  const { background, project } = store.loop;
  const runs = BY_STORE.get(background.queue) ?? new Map<string, UnfinishedRun>();
  BY_STORE.set(background.queue, runs);
  const name = JSON.stringify([
    project,
    store.options.user_id,
    store.options.plan_id ?? store.plan_id,
  ]);
  return {
    get: () => runs.get(name),
    clear: () => void runs.delete(name),
    set(prompt: string | undefined) {
      const [oldest = ''] = runs.keys();
      if (runs.size >= MOST_REMEMBERED) runs.delete(oldest);
      runs.set(name, { prompt, record: store.record });
    },
  };
}
