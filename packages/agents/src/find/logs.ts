import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { text } from '../json/loose';
import { listFiles } from './files';
import { firstField } from './first-field';

export async function logsIn(folder: string, roots: string[], named = false): Promise<string[]> {
  const paths: string[] = [];
  for (const { path } of (await listFiles([folder])).files) {
    if (!path.endsWith('.jsonl')) continue;
    const cwd = text(await firstField(path, 'cwd'));
    const ours = cwd !== undefined && roots.some((root) => belongsTo(root, cwd));
    // In the project's own folder, a log from a path that is gone moved here with the project.
    if (ours || (named && (cwd === undefined || !existsSync(cwd)))) paths.push(path);
  }
  return paths;
}

/** Whether `folder` is in `root`, and not in another repository that is kept inside it. */
function belongsTo(root: string, folder: string): boolean {
  const path = relative(root, folder);
  if (path.split(sep)[0] === '..' || isAbsolute(path)) return false;
  for (let inner = path; inner !== '' && inner !== '.'; inner = dirname(inner))
    if (existsSync(join(root, inner, '.git', 'HEAD'))) return false;
  return true;
}
