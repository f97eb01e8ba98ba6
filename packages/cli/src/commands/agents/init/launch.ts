/** Where an agent will find hardwon. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import type { Launch, Machine } from '@hardwon/agents';
import { formatCommand } from '@hardwon/feedback-genesis';
import type { Project } from '../../../project/project';
import { userConfigDir } from '../../../project/user-folders';

export const thisMachine = (): Machine => ({ home: homedir(), env: process.env });

export function isOnPath(program: string): boolean {
  // npm and npx add such folders for one command only.
  return (process.env['PATH'] ?? '')
    .split(delimiter)
    .some((folder) => !folder.includes('node_modules') && existsSync(join(folder, program)));
}

/** @param user is true for the settings that hold in all of this user's projects. */
export function findLaunch(user: boolean): Launch {
  return { user: user ? thisMachine() : undefined, on_path: isOnPath('hardwon') };
}

/** A script that starts this very copy, for one that is neither on PATH nor in the project. */
export function findLauncher({ root, local_dir }: Project, { user, on_path }: Launch) {
  const folder = user ? userConfigDir() : relative(root, local_dir);
  return {
    path: join(folder, 'bin/hardwon'),
    text: `#!/bin/sh\nexec ${formatCommand(process.argv.slice(0, 2))} "$@"\n`,
    needed:
      !on_path && (user !== undefined || !existsSync(join(root, 'node_modules/.bin/hardwon'))),
  };
}
