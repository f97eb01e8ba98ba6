import { join } from 'node:path';
import type { Agent, Machine } from '../agent';
import { logsIn } from '../find/logs';
import { GIT_ROOT, hookCommand, mcpServer } from '../settings/commands';
import { hookGroups } from '../settings/entry';
import { execEvents } from './exec-events';
import { format } from './reader';

const EVENTS = ['SessionStart', 'SubagentStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse'];

const home = ({ home, env }: Machine) => env.CODEX_HOME || join(home, '.codex');

export const codex: Agent = {
  name: 'codex',
  title: 'Codex',
  source: 'codex',
  home,
  signs: { programs: ['codex'], paths: ['.codex'] },
  settings(launch) {
    const folder = launch.user ? home(launch.user) : '.codex';
    // It runs a hook in the user's own shell, which may be fish.
    const command = `sh -c '${hookCommand(launch, { agent: 'codex', root: GIT_ROOT })}'`;
    return [
      ...hookGroups(join(folder, 'hooks.json'), EVENTS, command),
      {
        type: 'server',
        file: join(folder, 'config.toml'),
        table: 'mcp_servers',
        value: mcpServer(launch),
      },
    ];
  },
  needs: {
    project: 'Trust this project when it asks, and approve the hooks in /hooks.',
    user: 'Approve the hooks in /hooks.',
  },
  history: {
    formats: [format, execEvents],
    folders: ['sessions', 'archived_sessions'],
    find: logsIn,
  },
  instructions: ['AGENTS.md'],
  skills: '.agents/skills',
};
