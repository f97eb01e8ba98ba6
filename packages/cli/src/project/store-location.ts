import { join, resolve } from 'node:path';
import type { ProjectFolders } from './locate';
import { isOutside, isTrusted, realTarget, type Reach } from './trust';

export const STORE_FILE = 'hardwon.db';

export const isUrl = (location: string) =>
  location.includes(':/') && /^[a-z][a-z+]+:\//i.test(location);

export const localStore = ({ local_dir }: ProjectFolders) => join(local_dir, STORE_FILE);

/** The store that the flag or else the environment names, if either does. */
export function namedStore(flag: string | undefined, cwd: string): string | undefined {
  const named = flag ?? process.env['HARDWON_STORE'];
  if (!named) return undefined;
  return isUrl(named) ? named : resolve(cwd, named);
}

/** The store that the settings name, unless it is outside the project and not yet trusted. */
export function projectStore(setting: string | undefined, project: ProjectFolders): string {
  const reach = storeReach(setting, project);
  if (setting === undefined || (reach && !isTrusted(project, reach))) return localStore(project);
  return reach?.to ?? resolve(project.root, setting);
}

export function storeReach(
  setting: string | undefined,
  project: ProjectFolders,
): Reach | undefined {
  if (setting === undefined) return undefined;
  if (isUrl(setting)) return { kind: 'store', to: setting };
  const to = realTarget(resolve(project.root, setting));
  const outside = isOutside(project.root, to) && to !== localStore(project);
  return outside ? { kind: 'store', to } : undefined;
}
