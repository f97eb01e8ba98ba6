import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { findHistory } from '../find/history';
import { readPaths, removeScratchFolders, save, scratchFolder } from '../logs.fixture';

afterAll(removeScratchFolders);

test("an earlier release's session, one document in a folder named by hash, is found and read", async () => {
  const home = scratchFolder();
  const call = (id, status, response) => ({
    id,
    status,
    name: 'run_shell_command',
    args: { command: id },
    result: [{ functionResponse: { id, response } }],
  });
  for (const root of ['/srv/shop', '/srv/other']) {
    const projectHash = createHash('sha256').update(root).digest('hex');
    const toolCalls = [
      call('make', 'success', { output: 'Output: No rule\nExit Code: 2' }),
      call('rm', 'cancelled', { error: 'No' }),
    ];
    const messages = [
      { id: '1', type: 'user', content: 'Build it' },
      { id: '2', type: 'gemini', content: '', toolCalls },
    ];
    save(
      { sessionId: root, projectHash, messages },
      join(home, '.gemini/tmp', projectHash, 'chats/session.json'),
    );
  }
  const { paths } = await findHistory({ roots: ['/srv/shop'], home, env: {} });
  const { plans, actions } = await readPaths(...paths);

  expect(plans).toMatchObject([{ plan_id: '/srv/shop', source: 'gemini', task: 'Build it' }]);
  expect(actions).toMatchObject([
    { command: 'make', exit_code: 2, output: 'No rule' },
    { outcome: 'refused' },
  ]);
});
