/** How an agent starts hardwon: never through npx, which takes longer than the hook itself. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { formatCommand } from '@hardwon/feedback-genesis';

const LOCAL_INSTALL = 'node_modules/.bin';

/** Ignored by git. It starts this very copy, for one that is neither on PATH nor in the project. */
export const LAUNCHER = '.hardwon/bin/hardwon';

/** `hardwon` if agents will find it on PATH, else its path from the project's root. */
export function findProgram(root: string): string {
  // npm and npx add such folders for one command only.
  const lasting = (process.env['PATH'] ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'));
  if (lasting.some((folder) => existsSync(join(folder, 'hardwon')))) return 'hardwon';
  const local = `${LOCAL_INSTALL}/hardwon`;
  return existsSync(join(root, local)) ? local : LAUNCHER;
}

export function launcherScript(): string {
  return `#!/bin/sh\nexec ${formatCommand(process.argv.slice(0, 2))} "$@"\n`;
}

/** The MCP server's entry, for an agent that may start it in any folder of the project. */
export function serverEntry(program: string): { command: string; args: string[] } {
  if (program === 'hardwon') return { command: program, args: ['mcp'] };
  const root = '$(git rev-parse --show-toplevel 2>/dev/null || pwd)';
  return { command: 'sh', args: ['-c', `exec "${root}/${program}" mcp`] };
}
