/**
 * The bundle that every event starts in. Only `respond` may import zod or kysely, which each take
 * longer to load than Node takes to start.
 */
import { parseArgs } from 'node:util';
import type { Verdict } from '@hardwon/core-types';
import { stampEvent } from '@hardwon/loop';
import { isDisabled } from '../disabled';
import { LocalProject } from '../project/local-project';
import { namedStore, projectStore } from '../project/store-location';
import { Queue } from '../queue/queue';
import { findRulesFiles, isCompiled, rulesIn } from '../rules/rules-files';
import type { LoadBundle } from './bundles';
import { enforce, noteProgress } from './enforce';
import { Exchange } from './exchange';
import type { HookCall } from './hook-call';
import { readInput } from './read-input';
import { isSilent } from './silence';

/** Counted from the start of the process. It leaves time to log the fault within 2 seconds. */
const DEADLINE_MS = 1600;
/** On a machine so busy that starting took all of that, an answer still gets this long. */
const LEAST_TIME_MS = 700;

const LATE = new Error('The hook ran out of time.');

const OPTIONS = {
  agent: { type: 'string' },
  store: { type: 'string' },
  json: { type: 'boolean' },
} as const;

/**
 * Answers the event on stdin, and ends the process. It always exits 0, since the agent takes 2 as
 * "block the call" and shows any other code as an error.
 */
export async function runHook(argv: string[], load: LoadBundle): Promise<never> {
  let exchange = new Exchange(undefined, {});
  try {
    const payload = readInput();
    const flags =
      argv.length > 1
        ? parseArgs({ args: argv, options: OPTIONS, allowPositionals: true }).values
        : {};
    exchange = new Exchange(flags.agent, payload);
    const event = isDisabled() ? undefined : exchange.read();
    if (event) {
      const { cwd } = exchange;
      const project = new LocalProject(cwd);
      const location =
        namedStore(flags.store, cwd) ?? projectStore(project.settings.store, project);
      const queue = new Queue(location, project);
      const tell = (verdict: Verdict) => exchange.answer(verdict);
      await handle(
        {
          event: event.type === 'before' ? event : stampEvent(event),
          cwd,
          project,
          store_flag: flags.store,
          location,
          queue,
          tell,
        },
        load,
      );
      exchange.answer();
    }
  } catch (fault) {
    if (!isDisabled()) await report(exchange.cwd, fault as Error, load).catch(() => undefined);
  }
  process.exit(0);
}

async function handle(call: HookCall, load: LoadBundle): Promise<void> {
  const respond = (held?: string) =>
    withDeadline((until) => load('respond').respond(call, until, held));
  const rulesFiles = async () => {
    const files = findRulesFiles(call.project);
    return files.every(isCompiled) ? files : load('respond').compileRulesFiles(call.project);
  };
  if (call.event.type === 'before') {
    const files = await rulesFiles();
    const ruled = enforce(call, files);
    if (ruled === 'stopped') return withDeadline(() => load('respond').countStop(call));
    return !ruled && !call.event.fresh && isSilent(call, files) ? undefined : respond();
  }

  const { name, can_wait } = await (await import('./keep')).keep(call, load);
  try {
    const files = await rulesFiles();
    if (rulesIn(files).some(({ requires }) => requires)) noteProgress(call, files);
    if (!can_wait) await respond(name);
  } catch (fault) {
    // The event is kept, so a busy moment is no fault to report.
    if (fault !== LATE && (fault as { code?: string }).code !== 'store_locked') throw fault;
  } finally {
    call.queue.release(name);
  }
}

function withDeadline(work: (until: number) => Promise<void>): Promise<void> {
  const allowed = Math.max(DEADLINE_MS - process.uptime() * 1000, LEAST_TIME_MS);
  return new Promise((resolve, reject) => {
    process.on('uncaughtException', reject);
    setTimeout(() => reject(LATE), allowed);
    work(Date.now() + allowed / 2).then(resolve, reject);
  });
}

/** Rejects when there is no project to write to, and then there is nobody left to tell. */
async function report(cwd: string, { message }: Error, load: LoadBundle): Promise<void> {
  await load('redaction').logFault(new LocalProject(cwd), message);
}
