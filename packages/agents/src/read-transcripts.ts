import type { TranscriptEvent, TranscriptFile } from '@hardwon/core-types';
import { listFiles, type FoundFile } from './find/files';
import { firstField } from './find/first-field';
import { time } from './json/loose';
import type { DatabaseAccess } from './read-database';
import { readTranscript } from './read-transcript';

export interface ReadProgress {
  bytes_read: number;
  bytes: number;
  files_read: number;
  files: number;
}

interface ReadOptions {
  onProgress?: (progress: ReadProgress) => void;
  databases?: DatabaseAccess;
  /** With this, each file's events end in a `file` event, and a file that is read is not opened. */
  isRead?: (file: TranscriptFile) => Promise<boolean>;
}

/**
 * The events of every transcript at or under these paths. Files come in the order in which they
 * began, since a lesson is a failure and what came after it. It never rejects.
 */
export async function* readTranscripts(
  paths: string[],
  { onProgress, databases, isRead }: ReadOptions = {},
): AsyncGenerator<TranscriptEvent> {
  const { files: found, problems } = await listFiles(paths);
  yield* problems;
  const files: FoundFile[] = [];
  for (const file of found) if (!(await isRead?.(file.end))) files.push(file);

  const total = { files: files.length, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  let [files_read, before] = [0, 0];
  for (const { path, bytes, end } of await oldestFirst(files)) {
    yield* readTranscript(
      path,
      (position) =>
        onProgress?.({ ...total, files_read, bytes_read: before + Math.min(position, bytes) }),
      databases,
    );
    // A database changes in its log, while its own file stays as it is.
    if (isRead && !path.endsWith('.db')) yield end;
    onProgress?.({ ...total, files_read: ++files_read, bytes_read: (before += bytes) });
  }
}

async function oldestFirst(files: FoundFile[]): Promise<FoundFile[]> {
  const dated: [number, FoundFile][] = [];
  for (const file of files) {
    const began = time(await firstField(file.path, 'timestamp', 'created'));
    dated.push([Date.parse(began ?? file.modified_at), file]);
  }
  return dated.sort(([a], [b]) => a - b).map(([, file]) => file);
}
