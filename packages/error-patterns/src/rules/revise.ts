import { NotFoundError } from '@hardwon/core-types';
import { indexPattern } from '../engine/index-pattern';
import { extractKeywords } from '../match';
import type { PatternEdit } from '../model/inputs';
import type { ErrorPattern } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { normalizeTrigger } from '../calls/triggers';

/** Changes one pattern atomically, and rejects with `NotFoundError` if there is none. */
export async function revise(
  repository: PatternRepository,
  id: string,
  change: (pattern: ErrorPattern) => void | Promise<void>,
): Promise<ErrorPattern> {
  const load = async () => {
    const [pattern] = await repository.get([id]);
    if (!pattern) throw new NotFoundError('pattern', id);
    return pattern;
  };
  return repository.exclusively((await load()).project, async () => {
    const pattern = await load();
    await change(pattern);
    await repository.save(indexPattern(pattern));
    return pattern;
  });
}

/** The wording is kept in `curation` too, so that what is learned later doesn't replace it. */
export function reword(pattern: ErrorPattern, edit: PatternEdit): void {
  const { curation } = pattern;
  if (edit.pattern !== undefined && edit.pattern !== pattern.pattern) {
    const extracted = extractKeywords(pattern.pattern).join() === pattern.keywords.join();
    if (extracted) pattern.keywords = extractKeywords(edit.pattern);
  }
  if (edit.pattern !== undefined) pattern.pattern = curation.pattern = edit.pattern;
  if (edit.keywords) pattern.keywords = curation.keywords = edit.keywords;
  if (edit.preventive_checks)
    pattern.preventive_checks = curation.preventive_checks = edit.preventive_checks;
  if (edit.triggers) pattern.triggers = [...new Set(edit.triggers.map(normalizeTrigger))];
  if (edit.unless) curation.unless = edit.unless;
}
