import { indexPattern } from '../engine/index-pattern';
import { extractKeywords } from '../match';
import type { FailureInput, LessonInput } from '../model/inputs';
import { countFailure, newPattern, NO_PLAN, noteId } from '../model/new-pattern';
import type { ErrorPattern } from '../model/pattern';
import { clip } from '../model/phrasing';
import type { PatternRepository } from '../repository/pattern-repository';
import { normalizeTrigger } from '../calls/triggers';

const LONGEST_FAILURE = 2000;

/** Adds a pattern in someone's own words, or adds to the one that has those words. */
export function record(
  repository: PatternRepository,
  input: LessonInput & Partial<FailureInput>,
): Promise<ErrorPattern> {
  const { project = null, origin = 'recorded', failure, plan_id = NO_PLAN } = input;
  const id = noteId(project, input.pattern);
  return repository.exclusively(project, async () => {
    const at = new Date().toISOString();
    const [known] = await repository.get([id]);
    const pattern = known ?? newPattern({ id, project, kind: 'note', origin }, at);
    if (!known) {
      pattern.pattern = input.pattern;
      pattern.keywords = input.keywords ? [] : extractKeywords(input.pattern);
    }
    if (origin === 'correction' || pattern.origin === 'refusal') pattern.origin = origin;
    pattern.keywords = union(pattern.keywords, input.keywords);
    pattern.preventive_checks = union(pattern.preventive_checks, input.preventive_checks);
    pattern.triggers = union(pattern.triggers, input.triggers?.map(normalizeTrigger));
    if (input.unless) pattern.curation.unless = input.unless;

    if (failure !== undefined) {
      const detail = clip(failure, LONGEST_FAILURE);
      countFailure(pattern, detail, at);
      const evidence = { pattern_id: id, plan_id, at, count: 1, action_id: null, detail };
      if (await repository.addEvidence({ ...evidence, event: 'failed' })) pattern.plans += 1;
    }
    await repository.save(indexPattern(pattern));
    return pattern;
  });
}

const union = (known: string[], added: string[] = []) => [...new Set([...known, ...added])];
