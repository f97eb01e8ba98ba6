import { parseArgs } from 'node:util';
import { isDisabled } from '../disabled';
import { loadBundle } from './bundles';

/** One run of the hook, before any of it has been checked. */
export interface HookCall {
  event: unknown;
  /** A folder of the project. */
  cwd: string;
  /** The value of `--store`. */
  store: string | undefined;
}

/** Counted from the start of the process. It leaves time to log the fault within 2 seconds. */
const DEADLINE_MS = 1600;
/** Claude Code itself cuts a tool's result far below this. */
const LARGEST_EVENT_BYTES = 16 * 1024 * 1024;

const OPTIONS = { store: { type: 'string' }, json: { type: 'boolean' } } as const;

/**
 * Answers the event on stdin, and ends the process. It always exits 0, since the agent takes 2 as
 * "block the call" and shows any other code as an error.
 */
export async function runHook(argv: string[]): Promise<never> {
  // The agent may have changed folder since it started, even to one outside the project.
  let cwd = process.env['CLAUDE_PROJECT_DIR'] || undefined;

  async function handle(): Promise<void> {
    const event = parseEvent(await readInput());
    if (typeof event?.cwd === 'string') cwd ??= event.cwd;
    if (isDisabled()) return;

    const flags =
      argv.length > 1
        ? parseArgs({ args: argv, options: OPTIONS, allowPositionals: true }).values
        : {};
    const call = { event, cwd: cwd ?? '.', store: flags.store };
    if (event?.hook_event_name === 'PreToolUse' && loadBundle('silence').isSilent(call)) return;
    await loadBundle('respond').respond(call);
  }

  const fault = await new Promise<unknown>((resolve) => {
    process.on('uncaughtException', resolve);
    const late = () => resolve(new Error(`The hook gave up after ${DEADLINE_MS} ms.`));
    setTimeout(late, Math.max(1, DEADLINE_MS - process.uptime() * 1000));
    handle().then(resolve, resolve);
  });

  try {
    if (fault && !isDisabled()) await loadBundle('respond').reportFault(cwd ?? '.', fault as Error);
  } catch {
    // With no project to write to, there is nobody left to tell.
  }
  process.exit(0);
}

function readInput(): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    process.stdin
      .on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > LARGEST_EVENT_BYTES) reject(new Error('The event is over 16 MB.'));
        else chunks.push(chunk);
      })
      .on('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))))
      .on('error', reject);
  });
}

function parseEvent(text: string): { cwd?: unknown; hook_event_name?: unknown } | null {
  try {
    return JSON.parse(text) as object | null;
  } catch {
    // The parser's own message quotes the input.
    throw new Error('The event on stdin is not JSON.');
  }
}
