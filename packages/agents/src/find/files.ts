import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { TranscriptFile, TranscriptProblem } from '@hardwon/core-types';
import { describeFileError } from '../file-error';

export interface FoundFile {
  path: string;
  bytes: number;
  modified_at: string;
  /** What says that it has been read. */
  end: TranscriptFile;
}

/** Folders that are never entered on the way down, though they may be named. */
const SKIPPED_FOLDERS = new Set(['.git', '.hardwon', 'node_modules']);

/** The files at and under these paths, each once however many links lead to it. */
export async function listFiles(
  paths: string[],
): Promise<{ files: FoundFile[]; problems: TranscriptProblem[] }> {
  const files: FoundFile[] = [];
  const problems: TranscriptProblem[] = [];
  const visited = new Set<string>();
  const refuse = (file: string, cause: string) =>
    problems.push({ type: 'problem', kind: 'bad_file', file, line: null, cause });

  async function visit(path: string): Promise<void> {
    try {
      const stats = await stat(path);
      if (!stats.isFile() && !stats.isDirectory())
        return void refuse(path, 'is not a regular file');
      const real = await realpath(path);
      if (visited.has(real)) return;
      visited.add(real);
      if (stats.isFile()) {
        const end = {
          type: 'file',
          path: real,
          stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`,
        } as const;
        return void files.push({
          path,
          bytes: stats.size,
          modified_at: stats.mtime.toISOString(),
          end,
        });
      }
      for (const name of (await readdir(path)).sort())
        if (!SKIPPED_FOLDERS.has(name)) await visit(join(path, name));
    } catch (error) {
      refuse(path, describeFileError(error));
    }
  }

  for (const path of paths) await visit(path);
  return { files, problems };
}
