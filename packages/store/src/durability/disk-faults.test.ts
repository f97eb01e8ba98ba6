import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeEngines } from '../conformance/engines.fixture';
import { useProgram } from './bundle.fixture';

const fullDisk = useProgram('full-disk.fixture.ts');
const readOnlyFolder = useProgram('read-only-folder.fixture.ts');

/** Mounts a small disk that only this command sees, and runs the command as an ordinary user. */
function withSmallDisk(command: (disk: string) => string[]) {
  const disk = mkdtempSync(join(tmpdir(), 'hardwon-disk-'));
  const script = 'mount -t tmpfs -o size=16m tmpfs "$0" && exec unshare --map-user=1000 "$@"';
  const args = ['--map-root-user', '--mount', 'sh', '-c', script, disk, ...command(disk)];
  const result = spawnSync('unshare', args, { encoding: 'utf8' });
  rmdirSync(disk);
  return result;
}

const canMount = withSmallDisk(() => ['true']).status === 0;
if (!canMount) process.stderr.write("Skipping the full disk: it needs Linux's user namespaces.\n");

describeEngines('A full disk', ({ name }) => {
  (canMount ? test : test.skip)(
    'is named, loses nothing, and is forgotten once it has room',
    () => {
      const { stdout, stderr } = withSmallDisk((disk) => [process.execPath, fullDisk, name, disk]);
      expect(stderr).toBe('');
      const { code, message, before, stored, problems } = JSON.parse(stdout);

      expect(code).toBe('store_full');
      expect(message).toContain('its disk is full');
      expect(before.acknowledged).toBeGreaterThan(0);
      expect(before.stored).toBe(before.acknowledged);
      expect(stored).toBe(before.acknowledged + 2);
      expect(problems).toEqual([]);
    },
  );
});

test('A read-only folder is named, and the next call works once it can be written to', () => {
  expect(
    JSON.parse(execFileSync(process.execPath, [readOnlyFolder], { encoding: 'utf8' })),
  ).toEqual({
    new_store: { read: 0, write: 'store_readonly', after: 1 },
    new_folder: { read: 0, write: 'store_readonly', after: 1 },
    existing_store: { read: 1, write: 'store_readonly', after: 2 },
    file_alone: { read: 2, write: 'store_readonly', after: 3 },
  });
});
