import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ErrorPatternService, findTriggers } from '@hardwon/error-patterns';
import { afterAll, expect, test } from '@jest/globals';
import { runSqlite } from './driver.fixture';
import { openStore } from '../store';
import { peekStore } from './peek-store';

const folder = mkdtempSync(join(tmpdir(), 'hardwon-peek-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a peek is triggered exactly when check has something to say', async () => {
  const path = join(folder, 'store.db');
  const store = await openStore(path);
  const patterns = new ErrorPatternService({ repository: store.patterns });
  await patterns.add({ project: 'shop', pattern: 'Ours', triggers: ['command:yarn'] });
  await patterns.add({ pattern: 'Everyone’s', triggers: ['command:git push'] });
  await patterns.mute((await patterns.add({ pattern: 'Muted', triggers: ['command:make'] })).id);

  const answers = [];
  for (const project of ['shop', 'blog']) {
    for (const command of ['yarn install', 'cd a && git push', 'make', '#']) {
      const { triggered } = peekStore(path, project, findTriggers({ command }));
      expect(triggered).toBe((await patterns.check({ project, command })).matches.length > 0);
      answers.push(triggered);
    }
  }
  expect(answers.filter(Boolean)).toHaveLength(3);
  await store.close();
});

test('a missing, foreign or newer file has no answer, and is left as it was', async () => {
  const own = mkdtempSync(join(folder, 'odd-'));
  writeFileSync(join(own, 'notes'), 'notes '.repeat(200));
  await (await openStore(join(own, 'newer'))).close();
  runSqlite(join(own, 'newer'), 'pragma user_version = 999');

  for (const name of ['missing', 'notes', 'newer'])
    expect(peekStore(join(own, name), 'shop', [])).toBeUndefined();
  expect(readdirSync(own)).toEqual(['newer', 'notes']);
});
