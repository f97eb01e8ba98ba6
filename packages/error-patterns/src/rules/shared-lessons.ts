import { sha256, ValidationError } from '@hardwon/core-types';
import { indexPattern } from '../engine/index-pattern';
import { taughtFix } from '../engine/status';
import type { LessonEntry, SharedLessons } from '../model/inputs';
import { newPattern, noteId } from '../model/new-pattern';
import type { ErrorPattern } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { reword } from './revise';
import { isRule } from './rule';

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
    ...curation.rule,
    ...(curation.muted && { muted: true }),
  };
}

/** The fields by which a rule matches, as far as the entry has them. */
export function ruleOf({
  triggers,
  enforce,
  adds,
  requires,
  branches,
  examples,
}: LessonEntry = {}) {
  const fields = Object.entries({ triggers, enforce, adds, requires, branches, examples });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as LessonEntry;
}

export const idOf = ({ id, pattern = '' }: LessonEntry, project?: string | null) =>
  id ?? noteId(project ?? null, pattern);

/**
 * Makes the project's shared lessons exactly these. Resolves to how many patterns changed.
 *
 * @param prepare is given only the entries that are new or changed, before any lock is taken.
 */
export async function applyLessons(
  repository: PatternRepository,
  { project: name, lessons, digest }: SharedLessons,
  prepare = async (entries: LessonEntry[]) => entries,
): Promise<number> {
  const project = name ?? null;
  const entries = new Map(lessons.map((entry) => [idOf(entry, project), entry]));
  const listed = await repository.list({ project: name, shared: true });
  const applied = new Map(listed.map(({ id, curation }) => [id, curation.digest]));
  const changed = [...entries]
    .map(([id, entry]) => ({ id, entry, digest: sha256(JSON.stringify(entry)).slice(0, 16) }))
    .filter(({ id, digest }) => applied.get(id) !== digest);
  const dropped = listed.filter((one) => one.project === project && !entries.has(one.id));
  const prepared = await prepare(changed.map(({ entry }) => entry));

  return repository.exclusively(project, async () => {
    const known = await repository.get([...changed, ...dropped].map(({ id }) => id));
    const foreign = [...known, ...listed].find(
      (one) => one.project !== project && entries.has(one.id),
    );
    if (foreign)
      throw new ValidationError('id', `"${foreign.id}" belongs to a lesson of another project`);

    const patterns = new Map(known.map((pattern) => [pattern.id, pattern]));
    for (const [index, { id, entry, digest }] of changed.entries()) {
      const pattern = withEntry(patterns.get(id), prepared[index] ?? entry, id, project);
      pattern.curation.digest = digest;
      await repository.save(indexPattern(pattern));
    }
    for (const pattern of known.filter(({ id }) => !entries.has(id))) {
      const has_record =
        pattern.origin !== 'file' || (await repository.listEvidence(pattern.id)).length > 0;
      if (has_record) await repository.save(indexPattern({ ...pattern, curation: {} }));
      else await repository.delete(pattern.id);
    }
    if (digest !== undefined) await repository.saveLessonsDigest(project, digest);
    return changed.length + dropped.length;
  });
}

/** The pattern, or a new one, as its entry in a lessons file describes it. */
export function withEntry(
  known: ErrorPattern | undefined,
  entry: LessonEntry,
  id: string,
  project: string | null,
): ErrorPattern {
  const { kind = 'note', approved = true, muted = false } = entry;
  const pattern =
    known ?? newPattern({ id, project, kind, origin: 'file' }, new Date().toISOString());
  pattern.curation = { shared: true, approved, muted };
  reword(pattern, pattern.origin === 'file' ? { ...NO_ADVICE, ...entry } : entry);
  if (!isRule(entry)) return pattern;
  const { triggers = [], ...rule } = ruleOf(entry);
  return { ...pattern, triggers, curation: { ...pattern.curation, rule } };
}
