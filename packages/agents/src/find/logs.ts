import { existsSync } from 'node:fs';
import { text } from '../json/loose';
import { listFiles } from './files';
import { firstField, firstLineField } from './first-field';
import type { Ownership } from './ownership';

/**
 * The project's logs in a folder, where each says where it began.
 *
 * @param named is true for the folder in which the agent files this project's logs.
 */
export async function logsIn(folder: string, project: Ownership, named = false): Promise<string[]> {
  const paths: string[] = [];
  for (const { path } of (await listFiles([folder])).files) {
    if (!/\.jsonl(?:\.zst)?$/.test(path)) continue;
    const cwd = text(await firstField(path, 'cwd'));
    // A log from a path that is gone was moved to this folder with the project.
    const filed = named && (cwd === undefined || !existsSync(cwd));
    const remote = text(await firstLineField(path, 'repository_url'));
    if (filed || (cwd !== undefined && (await project.owns({ cwd, remote, log: path }))))
      paths.push(path);
  }
  return paths;
}
