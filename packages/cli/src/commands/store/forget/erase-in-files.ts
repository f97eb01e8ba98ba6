import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { scratchFolder } from '@hardwon/feedback-genesis';
import type { Eraser } from '@hardwon/store';
import writeFileAtomic from 'write-file-atomic';
import type { Session } from '../../../session';

const DATABASE_FILE = /\.db(-wal|-shm)?$/;

/** Rewrites hardwon's own files that hold the text, and gives their paths. */
export async function eraseInFiles(session: Session, eraser: Eraser, dry_run: boolean) {
  const scratch = scratchFolder('hardwon');
  const paths = [
    ...stateFiles(session).filter((path) => !DATABASE_FILE.test(path)),
    ...[join(scratch, 'errors.jsonl')].filter((path) => existsSync(path)),
    ...filesIn(join(scratch, 'reports')),
  ];

  const changed = [];
  for (const path of paths) {
    const bytes = readFileSync(path);
    const text = isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : '';
    if (!eraser.finds(text)) continue;
    if (!dry_run) await writeFileAtomic(path, eraser.erase(text));
    changed.push(path);
  }

  // The index holds the words of source files, split and stemmed. The next search builds it again.
  for (const path of dry_run ? [] : filesIn(session.project.cache_dir))
    if (basename(path).startsWith('code-index')) rmSync(path, { force: true });
  return changed;
}

/** As when a team has moved to PostgreSQL, and left the old file behind. */
export function findOtherStores(session: Session): string[] {
  return stateFiles(session).filter(
    (path) => path.endsWith('.db') && path !== session.store_location,
  );
}

function stateFiles({ project }: Session): string[] {
  return [...new Set([project.state_dir, project.shared_dir, project.local_dir])].flatMap(filesIn);
}

/** Links aren't followed. */
function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
  });
}
