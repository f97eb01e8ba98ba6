import { writeSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isDisabled, Session } from '../session';
import { answer } from './answer';
import { readEvent } from './event';
import { logFault } from './fault-log';

/** Counted from the start of the process. It leaves time to log the fault within 2 seconds. */
const DEADLINE_MS = 1600;
const STORE_TIMEOUT_MS = 1000;

/**
 * Answers the event on stdin, and ends the process. It always exits 0, since the agent takes 2 as
 * "block the call" and shows any other code as an error.
 */
export async function runHook(argv: string[]): Promise<never> {
  // The agent may have changed folder since it started, even to one outside the project.
  let cwd = process.env['CLAUDE_PROJECT_DIR'] || undefined;

  async function handle(): Promise<void> {
    const event = await readEvent(process.stdin);
    cwd ??= event.cwd;
    if (isDisabled()) return;

    const options = { store: { type: 'string' }, json: { type: 'boolean' } } as const;
    const session = new Session({ cwd, timeout_ms: STORE_TIMEOUT_MS });
    session.applyFlags(parseArgs({ args: argv, options, allowPositionals: true }).values);
    try {
      const output = await answer(event, session);
      if (output) writeSync(1, `${JSON.stringify(output)}\n`);
    } finally {
      await session.close();
    }
  }

  const fault = await new Promise<unknown>((resolve) => {
    process.on('uncaughtException', resolve);
    const late = () => resolve(new Error(`The hook gave up after ${DEADLINE_MS} ms.`));
    setTimeout(late, DEADLINE_MS - process.uptime() * 1000);
    handle().then(resolve, resolve);
  });

  try {
    if (fault && !isDisabled())
      await logFault(new Session({ cwd }).project, (fault as Error).message);
  } catch {
    // With no project to write to, there is nobody left to tell.
  }
  process.exit(0);
}
