import { join } from 'node:path';
import type { Agent } from '../agent';
import { logsIn } from '../find/logs';
import { execEvents } from './exec-events';
import { format } from './reader';

export const codex: Agent = {
  name: 'codex',
  title: 'Codex',
  home: ({ home, env }) => env.CODEX_HOME || join(home, '.codex'),
  settings: ({ server }) => [
    { file: '.codex/config.toml', at: ['mcp_servers', 'hardwon'], value: server },
  ],
  history: {
    formats: [format, execEvents],
    folders: ['sessions', 'archived_sessions'],
    find: logsIn,
  },
  instructions: ['AGENTS.md'],
  skills: '.agents/skills',
};
