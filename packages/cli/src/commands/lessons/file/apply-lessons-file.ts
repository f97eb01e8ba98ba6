import { LessonsFile } from '@hardwon/error-patterns';
import type { Loop } from '@hardwon/loop';
import type { Session } from '../../../session';
import { LessonsOnDisk, NO_FILE } from './lessons-on-disk';
import { scrubWording } from './scrub-wording';

/**
 * Makes the store agree with the lessons file. When it already does, this costs one small read and
 * one query, and loads no parser. A faulty file rejects, with its line, and changes nothing.
 */
export async function applyLessonsFile(session: Session, loop: Loop): Promise<void> {
  const project = session.project.id;
  const disk = new LessonsOnDisk(session);
  const { digest } = disk;
  if (digest === ((await loop.patterns.lessonsDigest(project)) ?? NO_FILE)) return;

  const { lessons } = await LessonsFile.parse(disk.text, { source: disk.name, project });
  await loop.patterns.applyLessons({
    project,
    digest,
    lessons: await scrubWording(session, lessons),
  });
}
