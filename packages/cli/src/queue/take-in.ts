import { createLoop } from '@hardwon/loop';
import { StoreError, type Store } from '@hardwon/store';
import { logFault } from '../hook/fault-log';
import type { Project } from '../project/project';
import type { Queue } from './queue';

/** Keeps other writers waiting for about a tenth of a second. */
const BATCH = 25;

/**
 * Stores the queue's events in order, and resolves to whether it got through them all. Any number
 * of processes may at once: an event is removed after it is stored, and is never counted twice.
 *
 * @param until for a hook, the time after which it begins no batch. A hook leaves
 *   the entries that other hooks hold, since those have an answer to give.
 */
export async function takeIn(queue: Queue, store: Store, project: Project, until?: number) {
  const names = queue.list({ held: until === undefined });
  const redactor = store.erased().redact;
  const record = async (name: string) => {
    try {
      const entry = queue.read(name);
      if (entry === undefined) return false;
      await createLoop({
        store,
        project: entry.project ?? project.id,
        all_projects: true,
        redactor,
      }).record(entry.event);
    } catch (error) {
      if (error instanceof StoreError && error.code !== 'store_limit') throw error;
      // One bad event must not hold up the rest for ever.
      const cause = error instanceof SyntaxError ? 'It was cut short.' : (error as Error).message;
      await logFault(project, `An event could not be stored. ${cause}`);
    }
    return true;
  };

  for (let start = 0; start < names.length; start += BATCH) {
    if (start > 0 && Date.now() > (until ?? Infinity)) return false;
    const done: string[] = [];
    const storeBatch = async () => {
      for (const name of names.slice(start, start + BATCH)) if (await record(name)) done.push(name);
    };
    await store.transaction(storeBatch, { exclusive: true });
    for (const name of done) queue.remove(name);
  }
  return true;
}
