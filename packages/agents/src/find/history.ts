import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { text } from '../json/loose';
import { listFiles } from './files';
import { firstField } from './first-field';

export interface HistoryOptions {
  /** The project's root, and that of each of its worktrees. */
  roots: string[];
  home: string;
  /** Read for `CLAUDE_CONFIG_DIR` and `CODEX_HOME`. */
  env: Record<string, string | undefined>;
}

/** Claude Code cuts a longer folder name here, and adds a hash. */
const LONGEST_FOLDER_NAME = 200;

/** The Claude Code and Codex logs of sessions that started in this project, and where it looked. */
export async function findHistory(
  options: HistoryOptions,
): Promise<{ paths: string[]; searched: string[] }> {
  const { roots, home, env } = options;
  const claude = join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'projects');
  const codex = env.CODEX_HOME || join(home, '.codex');
  const codexFolders = [join(codex, 'sessions'), join(codex, 'archived_sessions')];

  // A folder's name is lossy (`/a/b-c` and `/a/b/c` share one), so what a log says comes first.
  const names = roots.map((root) =>
    root.replace(/[^a-zA-Z0-9]/g, '-').slice(0, LONGEST_FOLDER_NAME),
  );
  const paths: string[] = [];
  for (const folder of await readdir(claude).catch(() => []))
    paths.push(...(await logsIn([join(claude, folder)], roots, names.includes(folder))));
  paths.push(...(await logsIn(codexFolders, roots, false)));
  return { paths, searched: [claude, join(codex, 'sessions')] };
}

async function logsIn(folders: string[], roots: string[], named: boolean): Promise<string[]> {
  const paths: string[] = [];
  for (const { path } of (await listFiles(folders)).files) {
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
