import { writeSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findProtocol } from '@hardwon/agents';
import type { AgentEvent } from '@hardwon/core-types';
import { isDisabled } from '../disabled';
import { loadBundle } from './bundles';

export interface HookCall {
  event: AgentEvent;
  /** A folder of the project. */
  cwd: string;
  /** The value of `--store`. */
  store: string | undefined;
}

/** Counted from the start of the process. It leaves time to log the fault within 2 seconds. */
const DEADLINE_MS = 1600;
/** Agents cut a tool's result far below this. */
const LARGEST_EVENT_BYTES = 16 * 1024 * 1024;

const OPTIONS = { store: { type: 'string' }, json: { type: 'boolean' } } as const;

/**
 * Answers the event on stdin, and ends the process. It always exits 0, since the agent takes 2 as
 * "block the call" and shows any other code as an error.
 */
export async function runHook(argv: string[]): Promise<never> {
  const protocol = findProtocol();
  let cwd = protocol.folder({}, process.env);

  async function handle(): Promise<void> {
    const payload = parseEvent(await readInput());
    cwd = protocol.folder(payload, process.env);
    if (isDisabled()) return;

    const flags =
      argv.length > 1
        ? parseArgs({ args: argv, options: OPTIONS, allowPositionals: true }).values
        : {};
    const event = protocol.read(payload);
    if (!event) return;
    const call = { event, cwd: cwd ?? '.', store: flags.store };
    if (event.type === 'before' && loadBundle('silence').isSilent(call)) return;
    await loadBundle('respond').respond(call, (verdict) =>
      writeSync(1, `${JSON.stringify(protocol.answer(verdict, payload))}\n`),
    );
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

function parseEvent(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    // The parser's own message quotes the input.
    throw new Error('The event on stdin is not JSON.');
  }
}
