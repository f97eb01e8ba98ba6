import { join, resolve } from 'node:path';
import type { ProjectFolders } from './locate';

export const isUrl = (location: string) => /^[a-z][a-z+]+:\//i.test(location);

/** The store that the flag or else the environment names, if either does. */
export function namedStore(flag: string | undefined, cwd: string): string | undefined {
  const named = flag ?? process.env['HARDWON_STORE'];
  if (!named) return undefined;
  return isUrl(named) ? named : resolve(cwd, named);
}

/** The store that the settings name, or the project's own file. */
export function projectStore(
  setting: string | undefined,
  { root, shared_dir }: ProjectFolders,
): string {
  if (setting === undefined) return join(shared_dir, 'hardwon.db');
  return isUrl(setting) ? setting : resolve(root, setting);
}
