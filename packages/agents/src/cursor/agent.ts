import { join } from 'node:path';
import type { Agent } from '../agent';

export const cursor: Agent = {
  name: 'cursor',
  title: 'Cursor',
  home: ({ home }) => join(home, '.cursor'),
  settings({ program }) {
    // Cursor doesn't start a server in the project's folder.
    const command = program === 'hardwon' ? program : `\${workspaceFolder}/${program}`;
    const value = { command, args: ['mcp', '--project', '${workspaceFolder}'] };
    return [{ file: '.cursor/mcp.json', at: ['mcpServers', 'hardwon'], value }];
  },
  instructions: ['AGENTS.md'],
  skills: '.agents/skills',
};
