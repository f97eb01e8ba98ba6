import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Agent, Machine } from '../agent';
import { listFiles } from '../find/files';
import type { Ownership } from '../find/ownership';
import { hookCommand, mcpServer } from '../settings/commands';
import { hookGroups, TIMEOUT_SECONDS } from '../settings/entry';
import { format, readProjectRoot } from './reader';

/** Not `SessionStart`: its answer goes before the first prompt, which Gemini then drops on a resume. */
const EVENTS = ['BeforeAgent', 'BeforeTool', 'AfterTool'];

const home = ({ home, env }: Machine) => join(env.GEMINI_CLI_HOME || home, '.gemini');

export const gemini: Agent = {
  name: 'gemini',
  title: 'Gemini CLI',
  source: 'gemini',
  home,
  signs: { programs: ['gemini'], paths: ['.gemini', 'GEMINI.md'] },
  settings(launch) {
    const file = join(launch.user ? home(launch.user) : '.gemini', 'settings.json');
    // It fills in `$NAME` as it reads the file, and would warn of a new hook whenever PATH changed.
    const command = hookCommand(launch, { agent: 'gemini' }).replace(/\$(\w+)/g, '${$1-}');
    return [
      ...hookGroups(file, EVENTS, command, TIMEOUT_SECONDS * 1000),
      { type: 'server', file, table: 'mcpServers', value: mcpServer(launch) },
    ];
  },
  needs: { project: "Trust this folder when it asks, and start it in the project's root." },
  history: { formats: [format], folders: ['tmp'], find },
  instructions: ['GEMINI.md'],
  skills: '.agents/skills',
};

/** Each project has a folder, which notes its root or, in earlier releases, is named by its hash. */
async function find(projects: string, project: Ownership): Promise<string[]> {
  const hashes = project.roots.map((root) => createHash('sha256').update(root).digest('hex'));
  const paths: string[] = [];
  for (const name of await readdir(projects).catch(() => [])) {
    const cwd = readProjectRoot(join(projects, name));
    const { files } = await listFiles([join(projects, name, 'chats')]);
    for (const { path: log } of files.filter(({ path }) => /\.jsonl?$/.test(path)))
      if (cwd === undefined ? hashes.includes(name) : await project.owns({ cwd, log }))
        paths.push(log);
  }
  return paths;
}
