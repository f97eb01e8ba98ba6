import type { ChildProcess } from 'node:child_process';
import { runProgram } from '@hardwon/feedback-genesis';
import { keepReading } from './background-output';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a program and streams its output. It is `cancelled` if the user or a supervisor stopped it. */
export async function execute(argv: string[], stdout: NodeJS.WriteStream & { fd: number }) {
  let child: ChildProcess | undefined;
  let cancelled = false;
  const forward = (signal: NodeJS.Signals) => {
    cancelled = true;
    // A terminal sends Ctrl-C to the program itself, and a second one often means "force".
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child?.kill(signal);
  };
  const routes = () =>
    [
      [child?.stdout, stdout],
      [child?.stderr, process.stderr],
    ] as const;
  const onLeftOpen = () => keepReading(routes(), argv);
  const foreground = (started: ChildProcess) => {
    child = started;
    for (const [source, target] of routes()) {
      source?.pipe(target, { end: false });
      // When our reader leaves, the program's own pipe breaks, as it would without us.
      target.once('error', () => source?.destroy());
    }
  };

  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  const { exit_code, output, stderr, fault } = await runProgram(argv, { foreground, onLeftOpen });
  for (const signal of STOP_SIGNALS) process.off(signal, forward);
  if (fault === 'not_started') process.stderr.write(`hardwon: ${stderr}`);
  return { exit_code, output, cancelled };
}
