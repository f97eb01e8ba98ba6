import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { outcomeOf } from '@hardwon/error-patterns';
import { holdEvent } from '../queue/hold-event';
import type { LoadBundle } from './bundles';
import type { HookCall } from './hook-call';

/** Storing this many takes a hook a fraction of its deadline. */
const LONGEST_QUEUE = 64;

/**
 * Puts the event safely in the queue, held, before anything that can wait or fail.
 *
 * @returns its name there, and whether it can be stored later.
 */
export async function keep({ event, project, location, queue }: HookCall, load: LoadBundle) {
  const { redactEvent } = load('redaction');
  const redacted = await redactEvent(event, { root: project.root, home: homedir() });
  const name = holdEvent(redacted, project, location);

  // A failure needs an answer. A server is written to at once: teammates can't see this queue.
  const can_wait =
    redacted.type === 'after' &&
    outcomeOf(redacted.action) !== 'failed' &&
    existsSync(location) &&
    queue.list().length < LONGEST_QUEUE;
  return { name, can_wait };
}
