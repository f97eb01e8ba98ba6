/** The bundle that handles any event in full. */
import './jitless';
import { writeSync } from 'node:fs';
import { validate } from '@hardwon/core-types';
import { Project } from '../project/project';
import { Session } from '../session';
import { answer, type HookProject } from './answer';
import { eventSchema } from './event';
import { logFault } from './fault-log';
import type { HookCall } from './run-hook';

const STORE_TIMEOUT_MS = 1000;

export async function respond({ event, cwd, store }: HookCall): Promise<void> {
  const session = new Session({ cwd, timeout_ms: STORE_TIMEOUT_MS });
  session.applyFlags({ store });
  const faults: Error[] = [];
  const project: HookProject = {
    loop: (access) => session.loop(access, { onFaultyLessons: (fault) => faults.push(fault) }),
    mayDeny: () => session.project.settings.deny,
  };
  try {
    const output = await answer(validate(eventSchema, event, 'the event'), project);
    if (output) writeSync(1, `${JSON.stringify(output)}\n`);
    if (faults[0]) throw faults[0];
  } finally {
    await session.close();
  }
}

export function reportFault(cwd: string, fault: Error): Promise<void> {
  return logFault(new Project(cwd), fault.message);
}
