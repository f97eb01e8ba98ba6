/** The bundle that handles any event in full. */
import './jitless';
import type { Verdict } from '@hardwon/core-types';
import { Project } from '../project/project';
import { Session } from '../session';
import { logFault } from './fault-log';
import type { HookCall } from './run-hook';

const STORE_TIMEOUT_MS = 1000;

export async function respond({ event, cwd, store }: HookCall, tell: (verdict: Verdict) => void) {
  const session = new Session({ cwd, timeout_ms: STORE_TIMEOUT_MS });
  session.applyFlags({ store });
  const faults: Error[] = [];
  try {
    const loop = await session.loop('write', { onFaultyLessons: (fault) => faults.push(fault) });
    const verdict = await loop.decide(event, { deny: session.project.settings.deny });
    if (verdict.text) tell(verdict);
    if (faults[0]) throw faults[0];
  } finally {
    await session.close();
  }
}

export function reportFault(cwd: string, fault: Error): Promise<void> {
  return logFault(new Project(cwd), fault.message);
}
