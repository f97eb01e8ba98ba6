import { ValidationError } from '@hardwon/core-types';
import { indexPattern } from '../engine/index-pattern';
import { taughtFix } from '../engine/status';
import type { LessonEntry, SharedLessons } from '../model/inputs';
import { newPattern, noteId } from '../model/new-pattern';
import type { ErrorPattern } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { reword } from './revise';

const NO_ADVICE = { preventive_checks: [], triggers: [] };

/** All that a clone with an empty store needs to give the same warning. */
export function toLessonEntry(lesson: ErrorPattern): LessonEntry & { id: string } {
  const { id, kind, pattern, preventive_checks, triggers, curation } = lesson;
  const unless = curation.unless ?? taughtFix(lesson)?.marks ?? [];
  return {
    id,
    kind,
    pattern,
    preventive_checks,
    ...(curation.keywords && { keywords: curation.keywords }),
    ...(triggers.length > 0 && { triggers }),
    ...(unless.length > 0 && { unless }),
    ...(curation.muted && { muted: true }),
  };
}

/** Makes the project's shared lessons exactly these. Resolves to how many patterns changed. */
export function applyLessons(
  repository: PatternRepository,
  { project: name, lessons, digest }: SharedLessons,
): Promise<number> {
  const project = name ?? null;
  const entries = new Map(
    lessons.map((one) => [one.id ?? noteId(project, one.pattern ?? ''), one]),
  );
  return repository.exclusively(project, async () => {
    const known = new Map((await repository.get([...entries.keys()])).map((one) => [one.id, one]));
    for (const { id, project: owner } of known.values()) {
      if (owner !== project)
        throw new ValidationError('id', `"${id}" belongs to a lesson of another project`);
    }

    let changed = 0;
    for (const [id, entry] of entries) {
      const seed = { id, project, kind: entry.kind ?? 'note', origin: 'file' } as const;
      const pattern = structuredClone(known.get(id)) ?? newPattern(seed, new Date().toISOString());
      pattern.curation = {
        shared: true,
        approved: entry.approved ?? true,
        muted: entry.muted ?? false,
      };
      reword(pattern, pattern.origin === 'file' ? { ...NO_ADVICE, ...entry } : entry);
      const indexed = indexPattern(pattern);
      if (JSON.stringify(pattern) === JSON.stringify(known.get(id))) continue;
      await repository.save(indexed);
      changed += 1;
    }

    for (const pattern of await repository.list({ project: name, shared: true })) {
      if (pattern.project !== project || entries.has(pattern.id)) continue;
      if (pattern.origin === 'file') await repository.delete(pattern.id);
      else await repository.save(indexPattern({ ...pattern, curation: {} }));
      changed += 1;
    }
    if (digest !== undefined) await repository.saveLessonsDigest(project, digest);
    return changed;
  });
}
