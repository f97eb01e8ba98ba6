/** The bundle that handles any event in full. */
import './jitless';
import { Session } from '../session';
import type { HookCall } from './hook-call';

export { compileRulesFiles } from '../rules/compile-rules';

const STORE_TIMEOUT_MS = 1000;

/**
 * @param until when to stop storing earlier events, and get on with this one.
 * @param held this event's name in the queue, from which it is removed once it is stored.
 */
export async function respond(call: HookCall, until: number, held?: string): Promise<void> {
  const { event, cwd, queue } = call;
  const session = new Session({ cwd, timeout_ms: STORE_TIMEOUT_MS, until });
  session.applyFlags({ store: call.store_flag });
  const faults: Error[] = [];
  try {
    const loop = await session.loop('write', { onFaultyLessons: (fault) => faults.push(fault) });
    // A call is learned from only after those before it.
    if (event.type === 'after' && session.is_behind) return;
    const verdict = await loop.decide(event, { deny: session.project.settings.deny });
    // At a session's start, since a user who has only hooks would otherwise never learn of it.
    const untrusted =
      event.type === 'task' && !event.task && session.warnings.get('untrusted_store');
    const text = [verdict.text, untrusted && `hardwon, for the user: ${untrusted}`]
      .filter(Boolean)
      .join('\n');
    if (text) call.tell({ ...verdict, text });
    if (held) queue.remove(held);
    if (faults[0]) throw faults[0];
  } finally {
    await session.close();
  }
}

/** Adds a call that has been stopped already to the record of its rules. */
export async function countStop({ event, cwd, store_flag }: HookCall): Promise<void> {
  const session = new Session({ cwd, timeout_ms: STORE_TIMEOUT_MS, until: 0 });
  session.applyFlags({ store: store_flag });
  try {
    const loop = await session.loop('write', { onFaultyLessons: () => undefined });
    if (event.type === 'before') await loop.enforce(event.action);
  } finally {
    await session.close();
  }
}
