import { join } from 'node:path';
import type { Machine } from '../agent';
import { FORMER_PROGRAMS, GIT_ROOT, hookCommand, mcpServer } from '../settings/commands';
import { hookGroups, TIMEOUT_SECONDS, type Entry, type Launch } from '../settings/entry';

const EVENTS = [
  'SessionStart',
  'SubagentStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUseFailure',
];
const ROOT = '${CLAUDE_PROJECT_DIR:-.}';

/**
 * When one of these works there is nothing to say, and no rule's `requires` depends on it, so it is
 * recorded in the background. A command or an edit must be on record before the next call is judged.
 */
const READ_ONLY = 'Read|Grep|Glob|WebFetch|WebSearch';

const FORMER_HOOK =
  `PATH="$PATH:${ROOT}/node_modules/.bin:${ROOT}/.hardwon/bin"; ` +
  'if command -v hardwon >/dev/null 2>&1; then hardwon hook; fi; exit 0';
const FORMER_SERVERS = [
  { command: 'hardwon', args: ['mcp'] },
  ...FORMER_PROGRAMS.map((path) => ({
    command: 'sh',
    args: ['-c', `exec "${GIT_ROOT}/${path}" mcp`],
  })),
];

export const home = ({ home, env }: Machine) => env.CLAUDE_CONFIG_DIR || join(home, '.claude');

export function settings(launch: Launch): Entry[] {
  const { user } = launch;
  const file = user ? join(home(user), 'settings.json') : '.claude/settings.json';
  const command = hookCommand(launch, { root: ROOT });
  const hook = { type: 'command', command, timeout: TIMEOUT_SECONDS };
  // Claude Code kills its background hooks when it exits, so the work is left to a process of its own.
  const detached = `event=$(cat); printf %s "$event" | (${command}) >/dev/null 2>&1 &`;
  const items = [
    { matcher: `^(?!(?:${READ_ONLY})$)`, hooks: [hook] },
    { matcher: READ_ONLY, hooks: [{ ...hook, command: detached, async: true }] },
  ];
  return [
    ...hookGroups(file, EVENTS, command).map((entry) => ({ ...entry, former: FORMER_HOOK })),
    {
      type: 'hook',
      file,
      event: 'PostToolUse',
      items,
      commands: [command, detached],
      former: FORMER_HOOK,
    },
    {
      type: 'server',
      file: user ? join(user.env.CLAUDE_CONFIG_DIR || user.home, '.claude.json') : '.mcp.json',
      table: 'mcpServers',
      value: mcpServer(launch),
      former: FORMER_SERVERS,
    },
  ];
}
