import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { DecisionService } from '@hardwon/decision-hooks';
import { ErrorPatternService } from '@hardwon/error-patterns';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeEngines } from '../conformance/engines.fixture';
import { useProgram } from './bundle.fixture';

const WRITERS = 8;
const LIVES = 3;

const lifetimes = fc.sample(fc.noBias(fc.nat(1000)), { seed: 1, numRuns: 2 * WRITERS * LIVES });
const writer = useProgram('writer.fixture.ts');

/** Kills a writer at a random moment after its first write, and gives what it had acknowledged. */
async function liveAndDie(location, name, style) {
  const child = spawn(process.execPath, [writer, location, name, style]);
  let [output, errors] = ['', ''];
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stderr.on('data', (chunk) => (errors += chunk));
  child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), lifetimes.pop()));
  const [, signal] = await once(child, 'close');
  expect({ signal, errors }).toEqual({ signal: 'SIGKILL', errors: '' });
  return output.trim().split('\n');
}

describeEngines('Eight writers', (engine) => {
  test('that race to make the store and are killed at random lose and double nothing', async () => {
    const location = await engine.newLocation();
    const names = [];
    const acknowledged = [];
    await Promise.all(
      Array.from({ length: WRITERS }, async (_, slot) => {
        // Half of them open the store for each write, as hooks do.
        const style = slot % 2 === 0 ? 'reopening' : 'steady';
        for (let life = 0; life < LIVES; life++) {
          names.push(`${slot}-${life}`);
          acknowledged.push(...(await liveAndDie(location, `${slot}-${life}`, style)));
        }
      }),
    );

    const store = await engine.open(location);
    const decisions = await new DecisionService({ repository: store.decisions }).list('shared');
    const patterns = await new ErrorPatternService({ repository: store.patterns }).list();
    const failures = (await Promise.all(names.map((name) => store.plans.listActions(name)))).flat();
    const stored = new Set([
      ...decisions.map(({ question }) => `decision ${question}`),
      ...failures.map(({ action_id }) => `failure ${action_id}`),
    ]);

    expect(acknowledged.filter((write) => !stored.has(write))).toEqual([]);
    expect(stored.size).toBe(decisions.length + failures.length);
    // Each writer may have died between one commit and its acknowledgement.
    expect(stored.size - acknowledged.length).toBeLessThanOrEqual(WRITERS * LIVES);
    expect(
      decisions.map(({ sequence_number }) => sequence_number - decisions[0].sequence_number),
    ).toEqual([...decisions.keys()]);
    expect(patterns.map(({ frequency }) => frequency)).toEqual([failures.length]);
    expect(await store.verify()).toEqual([]);
  });
});
