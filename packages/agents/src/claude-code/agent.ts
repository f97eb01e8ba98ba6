import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Agent } from '../agent';
import { logsIn } from '../find/logs';
import type { Ownership } from '../find/ownership';
import { format } from './reader';
import { home, settings } from './settings';

/** Claude Code cuts a longer folder name here, and adds a hash. */
const LONGEST_FOLDER_NAME = 200;

export const claudeCode: Agent = {
  name: 'claude',
  title: 'Claude Code',
  source: 'claude-code',
  home,
  signs: { programs: ['claude'], paths: ['.claude', 'CLAUDE.md'] },
  settings,
  needs: {
    project: "Start it in the project's root: in a subfolder it doesn't read these settings.",
  },
  history: { formats: [format], folders: ['projects'], find },
  instructions: ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md'],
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
