import { homedir } from 'node:os';
import type { ActionInput } from '@hardwon/core-types';
import { redactEvent, RUN_SOURCE, stampEvent } from '@hardwon/loop';
import { redact } from '@hardwon/redact';
import { StoreError } from '@hardwon/store';
import { holdEvent } from '../../queue/hold-event';
import { Queue } from '../../queue/queue';
import type { Session } from '../../session';

/** Queues a run that met a lock or a server that is down, and gives the warning for any fault. */
export async function keepForLater(
  session: Session,
  action: ActionInput & { plan_id: string },
  fault: Error,
) {
  const cause = await redact(fault.message);
  const warning = (what: string) => ({ rule_name: 'not_recorded', message: `${what} ${cause}` });
  if (!(fault instanceof StoreError) || !['store_locked', 'store_unreachable'].includes(fault.code))
    return warning('This run was not recorded.');

  const { project, store_location } = session;
  const event = stampEvent({ source: RUN_SOURCE, type: 'after', action });
  try {
    const redacted = await redactEvent(event, { root: project.root, home: homedir() });
    new Queue(store_location, project).release(holdEvent(redacted, project, store_location));
    return warning('This run is kept, but not recorded yet.');
  } catch {
    return warning('This run was not recorded.');
  }
}
