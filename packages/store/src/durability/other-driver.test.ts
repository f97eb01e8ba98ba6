import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { useEngine } from '../conformance/engines.fixture';
import { exportText, recordPlan } from '../conformance/history.fixture';
import { useProgram } from './bundle.fixture';

/** A Node with the other driver: 22 or later if this is 20, and 20 otherwise. */
const node = process.env.HARDWON_OTHER_NODE;
if (!node) process.stderr.write('Skipping the other SQLite driver: set HARDWON_OTHER_NODE.\n');

const program = useProgram('other-driver.fixture.ts');
const engine = useEngine('SQLite');

(node ? test : test.skip).each(['this', 'the other'])(
  'Each driver reads and writes a file that %s one made, with no warning',
  async (maker) => {
    const path = await engine.newLocation();
    const runOther = () => spawnSync(node, [program, path], { encoding: 'utf8' });
    if (maker === 'the other') expect(runOther()).toMatchObject({ status: 0, stderr: '' });
    const store = await engine.open(path);
    await recordPlan(store, 'mine');

    const { stdout, stderr } = runOther();

    expect(stderr).toBe('');
    expect(stdout).toBe(await exportText(store));
    expect(await store.plans.listPlans()).toHaveLength(2);
    expect(await store.verify()).toEqual([]);
  },
);
