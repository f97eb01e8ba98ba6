import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectFolders } from './locate';

export const idFile = ({ local_dir }: Pick<ProjectFolders, 'local_dir'>) =>
  join(local_dir, 'project-id');

/** The id that the project last had on this machine. */
export function savedId(project: Pick<ProjectFolders, 'local_dir'>): string | undefined {
  const path = idFile(project);
  return (existsSync(path) && readFileSync(path, 'utf8').trim()) || undefined;
}
