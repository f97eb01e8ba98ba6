import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from '../agent';
import { database } from './database';
import { pluginSource } from './plugin';
import { format } from './reader';

export const opencode: Agent = {
  name: 'opencode',
  title: 'OpenCode',
  source: 'opencode',
  home: ({ home, env }) => join(env.XDG_DATA_HOME || join(home, '.local/share'), 'opencode'),
  signs: { programs: ['opencode'], paths: ['.opencode', 'opencode.json', 'opencode.jsonc'] },
  settings(launch) {
    const { user } = launch;
    const folder = user
      ? join(user.env.XDG_CONFIG_HOME || join(user.home, '.config'), 'opencode')
      : '.opencode';
    return [{ type: 'file', file: join(folder, 'plugins/hardwon.js'), text: pluginSource(launch) }];
  },
  needs: {},
  history: {
    formats: [format],
    database,
    // It holds every project's sessions, and they are told apart as it is read.
    folders: [database.name],
    find: (path) => Promise.resolve(existsSync(path) ? [path] : []),
  },
  instructions: ['AGENTS.md'],
  skills: '.agents/skills',
};
