/** The bundle that handles any event in full. */
import './jitless';
import { writeSync } from 'node:fs';
import { validate } from '@hardwon/core-types';
import { Project } from '../project/project';
import { Session } from '../session';
import { answer, toAgentEvent } from './answer';
import { eventSchema } from './event';
import { logFault } from './fault-log';
import type { HookCall } from './run-hook';

const STORE_TIMEOUT_MS = 1000;

export async function respond({ event, cwd, store }: HookCall): Promise<void> {
  const session = new Session({ cwd, timeout_ms: STORE_TIMEOUT_MS });
  session.applyFlags({ store });
  const faults: Error[] = [];
  try {
    const valid = validate(eventSchema, event, 'the event');
    const known = toAgentEvent(valid);
    if (!known) return;
    const loop = await session.loop('write', { onFaultyLessons: (fault) => faults.push(fault) });
    const verdict = await loop.decide(known, { deny: session.project.settings.deny });
    if (verdict.text) writeSync(1, `${JSON.stringify(answer(valid.hook_event_name, verdict))}\n`);
    if (faults[0]) throw faults[0];
  } finally {
    await session.close();
  }
}

export function reportFault(cwd: string, fault: Error): Promise<void> {
  return logFault(new Project(cwd), fault.message);
}
