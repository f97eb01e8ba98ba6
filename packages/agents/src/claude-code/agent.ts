import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Agent } from '../agent';
import { logsIn } from '../find/logs';
import type { Ownership } from '../find/ownership';
import { format } from './reader';

const EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
];
const PROJECT = '${CLAUDE_PROJECT_DIR:-.}';

/** The same on every machine, so it can be committed. Without hardwon it does nothing, quietly. */
const command =
  `PATH="$PATH:${PROJECT}/node_modules/.bin:${PROJECT}/.hardwon/bin"; ` +
  'if command -v hardwon >/dev/null 2>&1; then hardwon hook; fi; exit 0';

/** Claude Code cuts a longer folder name here, and adds a hash. */
const LONGEST_FOLDER_NAME = 200;

export const claudeCode: Agent = {
  name: 'claude',
  title: 'Claude Code',
  home: ({ home, env }) => env.CLAUDE_CONFIG_DIR || join(home, '.claude'),
  settings: ({ server }) => [
    ...EVENTS.map((event) => ({
      file: '.claude/settings.json',
      at: ['hooks', event, -1],
      value: { hooks: [{ type: 'command', command, timeout: 5 }] },
    })),
    { file: '.mcp.json', at: ['mcpServers', 'hardwon'], value: server },
  ],
  history: { formats: [format], folders: ['projects'], find },
  instructions: ['CLAUDE.md', 'AGENTS.md', 'CLAUDE.local.md', '.claude/CLAUDE.md'],
  skills: '.claude/skills',
};

/** A folder's name is lossy (`/a/b-c` and `/a/b/c` share one), so what a log says comes first. */
async function find(projects: string, project: Ownership): Promise<string[]> {
  const names = project.roots.map((root) =>
    root.replace(/[^a-zA-Z0-9]/g, '-').slice(0, LONGEST_FOLDER_NAME),
  );
  const paths: string[] = [];
  for (const folder of await readdir(projects).catch(() => []))
    paths.push(...(await logsIn(join(projects, folder), project, names.includes(folder))));
  return paths;
}
