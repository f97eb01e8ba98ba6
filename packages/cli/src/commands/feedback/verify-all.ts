import { HardwonError } from '@hardwon/core-types';
import { verifyScenario, type Verification } from '@hardwon/feedback-genesis';
import type { Session } from '../../session';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs scenarios one at a time, since they may share the project's folder. Each program has a
 * process group of its own, which Ctrl-C doesn't reach, so the signal is passed on here.
 */
export async function verifyAll(session: Session, paths: string[]): Promise<Verification[]> {
  const controller = new AbortController();
  const stop = () =>
    controller.abort(new HardwonError('interrupted', 'The scenario was interrupted.'));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const results = [];
    for (const path of paths) {
      if (process.stderr.isTTY)
        console.error(`Running scenario ${results.length + 1} of ${paths.length}…`);
      results.push(
        await verifyScenario(path, { project: session.project.root, signal: controller.signal }),
      );
    }
    return results;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
