import { resolve } from 'node:path';
import { HardwonError } from '@hardwon/core-types';
import { listScenariosNow, nameOfFile } from '../scenario/files';
import { verifyScenario } from './verify-scenario';

type DeclareTest = (name: string, run: () => Promise<void>, timeout_ms: number) => unknown;

/** Each scenario has a time-out of its own, so the runner's is set to the most that a timer takes. */
const NO_TIMEOUT = 2 ** 31 - 1;

/**
 * Declares one Jest test for each scenario in the folder, green only when it is fixed.
 *
 * @param options.test the runner's `test`, where it isn't a global.
 */
export function testScenarios(
  folder = '.hardwon/scenarios',
  options: { test?: DeclareTest; project?: string } = {},
): void {
  const test = options.test ?? (globalThis as { test?: DeclareTest }).test;
  if (test === undefined)
    throw new HardwonError(
      'no_test_runner',
      'Call testScenarios in a Jest test file, or pass it { test }.',
    );
  const paths = listScenariosNow(resolve(folder));
  if (paths.length === 0)
    throw new HardwonError('not_found', `${resolve(folder)} holds no scenarios.`);

  const project = options.project ?? /^(.*)[/\\]\.hardwon[/\\]/.exec(resolve(folder))?.[1];
  for (const path of paths) {
    const run = async () => {
      const { status, reason, output } = await verifyScenario(path, { project });
      if (status !== 'fixed')
        throw new HardwonError(
          status,
          `${status.replace('_', ' ')}: ${reason}\n\n${output}`.trim(),
        );
    };
    test(nameOfFile(path), run, NO_TIMEOUT);
  }
}
