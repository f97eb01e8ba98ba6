/** execa would take three times as long to load as Node takes to start, and fails in an ESM bundle. */
import { spawn, type ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { cutMiddle } from '@hardwon/core-types';
import { normalizeSpawnCommand } from 'tinyexec';

export interface ProgramResult {
  /** As a shell would give it: 127 for a missing program, 128 and up for a signal. */
  exit_code: number;
  stdout: string;
  stderr: string;
  /** Both streams, in the order in which they arrived. */
  output: string;
  /** Why the program didn't run to its own end, if it didn't. */
  fault?: 'not_started' | 'timed_out';
}

interface RunOptions {
  timeout_ms?: number;
  cwd?: string;
  /** Laid over this process's environment. */
  env?: Record<string, string | undefined>;
  input?: string;
  signal?: AbortSignal;
  /**
   * Runs it as a shell would: it reads this process's standard input, and what it starts may
   * outlive it. Called once it is started.
   */
  foreground?: (child: ChildProcess) => void;
  /** Called if it has ended while a job of its own holds its pipes, just before they are closed. */
  onLeftOpen?: () => void;
}

/** What is kept of a stream's two ends together. */
const KEPT_CHARACTERS = 4_000_000;
/** A program's background children may hold its pipes open for good. */
const DRAIN_MS = 250;

/** Runs a program with no shell. It never rejects and, unless in the foreground, ends whatever the program started. */
export function runProgram(argv: readonly string[], options: RunOptions): Promise<ProgramResult> {
  const [program = '', ...rest] = argv;
  const { cwd, input = '', signal, timeout_ms, foreground } = options;

  return new Promise<ProgramResult>((resolve, reject) => {
    const call = normalizeSpawnCommand(program, rest, {
      cwd,
      env: { ...process.env, ...options.env },
      stdio: [foreground ? 'inherit' : 'pipe', 'pipe', 'pipe'],
      detached: !foreground && process.platform !== 'win32',
    });
    const child = spawn(call.command, call.args, call.options);
    const pipes = [child.stdout, child.stderr].filter((pipe) => pipe !== null);
    const texts = collect(pipes);
    let fault: ProgramResult['fault'];
    const stop = () => endGroup(child);
    const timeOut = () => {
      fault = 'timed_out';
      stop();
    };
    let timer = timeout_ms === undefined ? undefined : setTimeout(timeOut, timeout_ms);
    signal?.addEventListener('abort', stop);
    foreground?.(child);

    // A program need not read its input.
    child.stdin?.on('error', () => undefined).end(input);
    child.on('error', reject);
    child.on('exit', () => {
      if (!foreground) stop();
      clearTimeout(timer);
      timer = setInterval(() => {
        if (pipes.some(awaitsReader)) return;
        clearInterval(timer);
        options.onLeftOpen?.();
        for (const pipe of pipes) pipe.destroy();
      }, DRAIN_MS);
    });
    child.on('close', (code, killer) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      resolve({
        exit_code: code ?? 128 + (killer ? constants.signals[killer] : 0),
        ...texts,
        fault,
      });
    });
  }).catch((error: NodeJS.ErrnoException) => notStarted(program, error));
}

const awaitsReader = (pipe: Readable) => pipe.isPaused() && !pipe.destroyed && !pipe.readableEnded;

function endGroup(child: ChildProcess): void {
  try {
    if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group has ended already, or the system has no groups.
    child.kill('SIGKILL');
  }
}

/** What a shell says, and exits with, when a program can't be started. */
function notStarted(program: string, { code, message }: NodeJS.ErrnoException): ProgramResult {
  const missing = /[\\/]/.test(program) ? 'No such file or directory' : 'command not found';
  const reason = code === 'ENOENT' ? missing : code === 'EACCES' ? 'Permission denied' : message;
  const stderr = `${program}: ${reason}\n`;
  const exit_code = code === 'ENOENT' ? 127 : 126;
  return { exit_code, stdout: '', stderr, output: `sh: ${stderr}`, fault: 'not_started' };
}

/** The texts grow as the pipes are read. */
function collect(pipes: Readable[]) {
  const texts = { stdout: '', stderr: '', output: '' };
  for (const [index, name] of (['stdout', 'stderr'] as const).entries()) {
    const decoder = new TextDecoder();
    pipes[index]?.on('data', (bytes: Buffer) => {
      const chunk = decoder.decode(bytes, { stream: true });
      for (const key of [name, 'output'] as const) {
        texts[key] += chunk;
        if (texts[key].length > 2 * KEPT_CHARACTERS)
          texts[key] = cutMiddle(texts[key], KEPT_CHARACTERS);
      }
    });
  }
  return texts;
}
