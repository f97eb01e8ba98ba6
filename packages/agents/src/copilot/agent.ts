import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Agent, Machine } from '../agent';
import { logsIn } from '../find/logs';
import type { Ownership } from '../find/ownership';
import { hookCommand, mcpServer } from '../settings/commands';
import { hookLists, TIMEOUT_SECONDS } from '../settings/entry';
import { format } from './reader';

const EVENTS = [
  'sessionStart',
  'subagentStart',
  'userPromptSubmitted',
  'preCompact',
  'preToolUse',
  'postToolUse',
  'postToolUseFailure',
];

const home = ({ home, env }: Machine) => env.COPILOT_HOME || join(home, '.copilot');

export const copilot: Agent = {
  name: 'copilot',
  title: 'Copilot CLI',
  source: 'copilot',
  home,
  signs: { programs: ['copilot'], paths: ['.github/hooks', '.github/copilot-instructions.md'] },
  settings(launch) {
    const folder = launch.user ? home(launch.user) : '.github';
    const command = hookCommand(launch, { agent: 'copilot' });
    const item = { type: 'command', bash: command, timeoutSec: TIMEOUT_SECONDS };
    const file = join(folder, 'hooks/hardwon.json');
    const servers = join(folder, launch.user ? 'mcp-config.json' : 'mcp.json');
    return [
      ...hookLists(file, EVENTS, command, item),
      { type: 'server', file: servers, table: 'mcpServers', value: mcpServer(launch) },
    ];
  },
  needs: { project: 'Trust this folder when it asks.' },
  history: { formats: [format], folders: ['session-state'], find },
  instructions: ['AGENTS.md', '.github/copilot-instructions.md'],
  skills: '.agents/skills',
};

/** A session's folder also holds copies of the project's files. */
async function find(sessions: string, project: Ownership): Promise<string[]> {
  const paths: string[] = [];
  for (const name of await readdir(sessions).catch(() => []))
    paths.push(
      ...(await logsIn(
        join(sessions, name, name.endsWith('.jsonl') ? '' : 'events.jsonl'),
        project,
      )),
    );
  return paths;
}
