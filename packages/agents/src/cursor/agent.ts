import { join } from 'node:path';
import type { Agent, Machine } from '../agent';
import { FORMER_PROGRAMS, hookCommand, mcpServer } from '../settings/commands';
import { hookLists, TIMEOUT_SECONDS } from '../settings/entry';

const EVENTS = [
  'sessionStart',
  'beforeSubmitPrompt',
  'preCompact',
  'preToolUse',
  'postToolUse',
  'postToolUseFailure',
];
/** Cursor fills this in. It doesn't start a server in the project's folder. */
const ROOT = '${workspaceFolder}';

const home = ({ home }: Machine) => join(home, '.cursor');

export const cursor: Agent = {
  name: 'cursor',
  title: 'Cursor',
  source: 'cursor',
  home,
  signs: { programs: ['cursor', 'cursor-agent'], paths: ['.cursor', '.cursorrules'] },
  settings(launch) {
    const folder = launch.user ? home(launch.user) : '.cursor';
    const command = `sh -c '${hookCommand(launch, { agent: 'cursor' })}'`;
    const item = { command, timeout: TIMEOUT_SECONDS };
    const file = join(folder, 'hooks.json');
    const args = ['mcp', '--project', ROOT];
    const programs = ['hardwon', ...FORMER_PROGRAMS.map((path) => `${ROOT}/${path}`)];
    return [
      ...hookLists(file, EVENTS, command, item),
      {
        type: 'server',
        file: join(folder, 'mcp.json'),
        table: 'mcpServers',
        value: mcpServer(launch, ROOT),
        former: programs.map((program) => ({ command: program, args })),
      },
    ];
  },
  needs: { project: 'Trust this workspace when it asks.' },
  instructions: ['AGENTS.md'],
  skills: '.agents/skills',
};
