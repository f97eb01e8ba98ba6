import { homedir } from 'node:os';
import { NotFoundError, ValidationError } from '@hardwon/core-types';
import type { ErrorPattern } from '@hardwon/error-patterns';
import { createLoop, type Loop } from '@hardwon/loop';
import { LessonsOnDisk } from '../../../project/lessons-on-disk';
import type { Session } from '../../../session';

/** The user's own file, in memory. Its lessons belong to no project. */
export async function personalLoop(): Promise<Loop> {
  const loop = createLoop({ home: homedir(), lessons_file: () => LessonsOnDisk.personal() });
  await loop.applyLessonsFile();
  return loop;
}

export const isPersonal = ({ project, curation }: ErrorPattern) =>
  project === null && curation.shared === true;

/** The project's patterns, the most frequent first, and the user's own. */
export async function listPatterns(session: Session): Promise<ErrorPattern[]> {
  const stored = await (await session.loop('read')).patterns.list({ project: session.project.id });
  const personal = await (await personalLoop()).patterns.list();
  return [...new Map([...stored, ...personal].map((one) => [one.id, one])).values()];
}

/** The patterns with these ids or unique prefixes. It creates nothing, so a typo leaves no trace. */
export async function findPatterns(session: Session, prefixes: string[]): Promise<ErrorPattern[]> {
  const all = prefixes.length > 0 ? await listPatterns(session) : [];
  const found = prefixes.map((typed) => {
    const prefix = typed.trim();
    if (prefix === '') throw new ValidationError('id', 'must not be blank');
    const alike = all.filter(({ id }) => id.startsWith(prefix));
    const one = alike.length === 1 ? alike[0] : alike.find(({ id }) => id === prefix);
    if (one) return one;
    if (alike.length === 0) throw new NotFoundError('pattern', prefix);
    throw new ValidationError('id', `is the start of ${alike.length} ids; give more of it`);
  });
  return [...new Set(found)];
}
