import { Curator, LessonsFile, type ErrorPattern } from '@hardwon/error-patterns';
import type { Session } from '../../../session';
import { applyLessonsFile } from './apply-lessons-file';
import { LessonsOnDisk } from './lessons-on-disk';

/**
 * Changes the store and the lessons file together, or neither. The store's lock keeps two commands
 * from losing each other's change to the file.
 *
 * @returns the patterns as they now stand, and the file's name if it was written.
 */
export async function changeLessons(
  session: Session,
  change: (curator: Curator) => Promise<ErrorPattern[]>,
): Promise<{ patterns: ErrorPattern[]; written: string | null }> {
  const loop = await session.loop('write');
  const changeBoth = async () => {
    const disk = new LessonsOnDisk(session);
    const project = session.project.id;
    const file = await LessonsFile.parse(disk.text, { source: disk.name, project });
    const before = String(file);
    const changed = await change(new Curator(loop.patterns, file));
    if (String(file) === before) return { patterns: changed, written: null };

    // A file that couldn't be read back would stop every later command.
    await LessonsFile.parse(String(file), { source: `The new ${disk.name}`, project });
    disk.write(String(file));
    await applyLessonsFile(session, loop);
    const patterns = await Promise.all(
      changed.map(async (one) => (await loop.patterns.get(one.id)) ?? one),
    );
    return { patterns, written: disk.name };
  };
  return (await session.store()).transaction(changeBoth, { exclusive: true });
}
