import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

export function homeFolder(): string {
  return process.env.HOME || homedir();
}

/** The folder with its links followed, if it still exists. */
export function realFolder(folder: string): string {
  return existsSync(folder) ? realpathSync(folder) : resolve(folder);
}

/** The top of the repository that holds the folder or, outside one, the folder itself. */
export function projectRoot(folder: string): string {
  const start = realFolder(folder);
  for (let current = start; ; current = dirname(current)) {
    if (existsSync(join(current, '.git'))) return current;
    if (dirname(current) === current) return start;
  }
}

/** The way from `root` down to `path`, with forward slashes; undefined if it lies outside. */
export function pathWithin(root: string, path: string): string | undefined {
  const steps = relative(root, path);
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? undefined : steps.replaceAll(sep, '/');
}
