import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectFolders } from './locate';

const rootsFile = ({ local_dir }: ProjectFolders) => join(local_dir, 'roots');

/** Each folder in which hardwon has seen this project. Agents file their history by folder. */
export function pastRoots(project: ProjectFolders): string[] {
  const path = rootsFile(project);
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
}

export function rememberRoot(project: ProjectFolders): void {
  if (!pastRoots(project).includes(project.root))
    appendFileSync(rootsFile(project), `${project.root}\n`);
}
