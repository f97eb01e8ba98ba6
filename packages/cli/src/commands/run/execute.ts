import { constants } from 'node:os';
import { cutMiddle } from '@hardwon/core-types';
import spawn from 'cross-spawn';

export interface Execution {
  exit_code: number;
  /** Both streams, in the order in which they arrived. */
  output: string;
  /** True when the user or a supervisor stopped it. */
  cancelled: boolean;
}

/** What is kept of the output, from its two ends. All of it is streamed. */
const KEPT_CHARACTERS = 4_000_000;

/** A program's background children may hold its pipes open for good. */
const DRAIN_MS = 250;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What a shell says, and exits with, when a program can't be started. */
const SPAWN_FAULTS: Record<string, [message: string, exit_code: number]> = {
  ENOENT: ['command not found', 127],
  EACCES: ['Permission denied', 126],
};

/** Runs a program with no shell, and streams its output as it comes. */
export function execute(
  [program, ...args]: [string, ...string[]],
  stdout: NodeJS.WriteStream,
): Promise<Execution> {
  const child = spawn(program, args, { stdio: ['inherit', 'pipe', 'pipe'] });
  let printed = '';
  const pipes = [
    [child.stdout, stdout],
    [child.stderr, process.stderr],
  ] as const;
  for (const [source, target] of pipes) {
    const decoder = new TextDecoder();
    source?.on('data', (bytes: Buffer) => {
      printed += decoder.decode(bytes, { stream: true });
      if (printed.length > 2 * KEPT_CHARACTERS) printed = cutMiddle(printed, KEPT_CHARACTERS);
    });
    source?.pipe(target, { end: false });
    // When our reader leaves, the program's own pipe breaks, as it would without us.
    target.once('error', () => source?.destroy());
  }

  let cancelled = false;
  const forward = (signal: NodeJS.Signals) => {
    cancelled = true;
    // A terminal sends Ctrl-C to the program itself, and a second one often means "force".
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);

  return new Promise<Execution>((resolve) => {
    let drain: NodeJS.Timeout | undefined;
    child.on('error', (error: NodeJS.ErrnoException) => {
      const [message, exit_code] = SPAWN_FAULTS[error.code ?? ''] ?? [error.message, 126];
      const missingPath = error.code === 'ENOENT' && /[\\/]/.test(program);
      const output = `sh: ${program}: ${missingPath ? 'No such file or directory' : message}\n`;
      process.stderr.write(output.replace('sh:', 'hardwon:'));
      resolve({ exit_code, output, cancelled });
    });
    child.on('exit', () => {
      drain = setInterval(() => {
        if (
          pipes.some(([source]) => source?.isPaused() && !source.destroyed && !source.readableEnded)
        )
          return;
        for (const [source] of pipes) source?.destroy();
      }, DRAIN_MS);
    });
    child.on('close', (code, signal) => {
      clearInterval(drain);
      const exit_code = code ?? 128 + (signal ? constants.signals[signal] : 0);
      resolve({ exit_code, output: printed, cancelled });
    });
  }).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  });
}
