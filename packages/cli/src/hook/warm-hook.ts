import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cachePath, WARM_VARIABLE } from './bundles';

const bash = (command: string) => ({ tool_name: 'Bash', tool_input: { command } });

/** Between them, these run the code that real events need most. */
const EVENTS = [
  { hook_event_name: 'UserPromptSubmit', prompt: 'Mend the build' },
  {
    hook_event_name: 'PostToolUseFailure',
    ...bash('yarn test'),
    error: 'Exit code 127\nsh: yarn: not found',
  },
  {
    hook_event_name: 'PostToolUse',
    ...bash('cd a && npm test 2>&1 | tail'),
    tool_response: { stdout: 'ok' },
  },
  {
    hook_event_name: 'PreToolUse',
    ...bash('cd a && A=1 yarn test --ci "b c" | tail'),
    session_id: 'next',
  },
];

/**
 * Makes the code caches of the CLI in `folder`, if this Node has none, by running sample events in
 * a scratch project. Where the folder is read-only, hooks work without them, more slowly.
 */
export function warmHook(folder: string): void {
  if (existsSync(cachePath(folder, 'respond'))) return;
  const cwd = mkdtempSync(join(tmpdir(), 'hardwon-warm-'));
  for (const event of EVENTS) {
    spawnSync(process.execPath, [join(folder, 'hardwon.js'), 'hook'], {
      input: JSON.stringify({ session_id: 'first', cwd, ...event }),
      env: { [WARM_VARIABLE]: '1', HOME: cwd, HARDWON_STORE: join(cwd, 'store.db') },
    });
  }
  rmSync(cwd, { recursive: true, force: true });
}
