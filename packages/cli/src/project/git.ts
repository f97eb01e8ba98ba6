import { spawnSync } from 'node:child_process';

/** What git prints, or "" if it fails or isn't installed. */
export function git(cwd: string, ...args: string[]): string {
  return (
    spawnSync('git', args, { cwd, encoding: 'utf8', maxBuffer: Infinity }).stdout?.trim() ?? ''
  );
}

export function isTracked(root: string, path: string): boolean {
  return git(root, 'ls-files', '--', `:(literal,icase)${path}`) !== '';
}
