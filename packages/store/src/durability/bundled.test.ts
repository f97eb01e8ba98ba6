import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { describeEngines } from '../conformance/engines.fixture';
import { useProgram } from './bundle.fixture';

describe.each(['esm', 'cjs'])('An %s bundle with no node_modules', (format) => {
  const program = useProgram('bundled.fixture.ts', { format, alone: true });

  describeEngines('runs', (engine) => {
    test('with no driver but what Node has', async () => {
      const args = [program, await engine.newLocation()];
      const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env: {} });

      if (engine.name === 'SQLite' && process.version.startsWith('v20.'))
        expect(stderr).toContain('this Node has no SQLite');
      else expect({ stdout, stderr }).toEqual({ stdout: '1\n', stderr: '' });
    });
  });
});
