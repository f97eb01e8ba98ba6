import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';

export interface ProgramResult {
  /** As a shell would give it: 127 for a missing program, 128 and up for a signal. */
  exit_code: number;
  stdout: string;
  stderr: string;
  /** Why the program didn't run to its own end, if it didn't. */
  fault?: 'not_started' | 'timed_out';
}

interface RunOptions {
  timeout_ms: number;
  cwd?: string;
  /** Laid over this process's environment. */
  env?: NodeJS.ProcessEnv;
  input?: string;
  signal?: AbortSignal;
}

/** What is kept of each end of a stream. */
const KEPT_CHARACTERS = 500_000;
/** A child that left the program's group may hold its pipes open for good. */
const DRAIN_MS = 1000;

/** Runs a program with no shell. It never rejects, and it ends whatever the program started. */
export function runProgram(argv: readonly string[], options: RunOptions): Promise<ProgramResult> {
  const [program = '', ...args] = argv;
  const { cwd, input = '', signal, timeout_ms } = options;
  const notStarted = (error: NodeJS.ErrnoException): ProgramResult => ({
    exit_code: error.code === 'ENOENT' ? 127 : 126,
    stdout: '',
    stderr: `${program}: ${error.code === 'ENOENT' ? 'command not found' : error.message}`,
    fault: 'not_started',
  });

  return new Promise<ProgramResult>((resolve, reject) => {
    const env = { ...process.env, ...options.env };
    const child = spawn(program, args, { cwd, env, detached: process.platform !== 'win32' });
    const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
    let fault: ProgramResult['fault'];
    const stop = () => {
      try {
        if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // The group has ended already, or the system has no groups.
        child.kill('SIGKILL');
      }
    };
    let timer = setTimeout(() => {
      fault = 'timed_out';
      stop();
    }, timeout_ms);
    signal?.addEventListener('abort', stop);

    // A program need not read its input.
    child.stdin?.on('error', () => undefined).end(input);
    child.on('error', reject);
    child.on('exit', () => {
      stop();
      clearTimeout(timer);
      timer = setTimeout(
        () => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()),
        DRAIN_MS,
      );
    });
    child.on('close', (code, killer) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      const exit_code = code ?? 128 + (killer ? constants.signals[killer] : 0);
      resolve({ exit_code, stdout: stdout(), stderr: stderr(), fault });
    });
  }).catch(notStarted);
}

function collect(stream: Readable | null): () => string {
  let head = '';
  let tail = '';
  let cut = false;
  stream?.setEncoding('utf8').on('data', (chunk: string) => {
    if (head.length < KEPT_CHARACTERS) head += chunk;
    else tail += chunk;
    if (tail.length > 2 * KEPT_CHARACTERS) [tail, cut] = [tail.slice(-KEPT_CHARACTERS), true];
  });
  return () => head + (cut ? '\n[… cut …]\n' : '') + tail;
}
