import {
  HardwonError,
  nonBlankSchema,
  NotFoundError,
  validate,
  type Decision,
} from '@hardwon/core-types';
import type { DecisionRepository } from '../repository/decision-repository';

/** How many of the ids that share a prefix an error names. */
const CANDIDATES_SHOWN = 5;

export async function requireDecision(
  repository: DecisionRepository,
  decision_id: string,
): Promise<Decision> {
  const decision = await repository.get(validate(nonBlankSchema, decision_id, 'decision_id'));
  if (!decision) throw new NotFoundError('decision', decision_id);
  return decision;
}

export async function resolvePrefix(
  repository: DecisionRepository,
  given: string,
): Promise<string> {
  // ULIDs are in capitals, and mean the same without.
  for (const prefix of new Set([
    validate(nonBlankSchema, given, 'decision_id'),
    given.toUpperCase(),
  ])) {
    const ids = await repository.findIds(prefix, CANDIDATES_SHOWN + 1);
    const [first] = ids;
    if (first === undefined) continue;
    if (ids.length === 1 || first === prefix) return first;
    const candidates =
      ids.slice(0, CANDIDATES_SHOWN).join(', ') +
      (ids.length > CANDIDATES_SHOWN ? ' and more' : '');
    throw new HardwonError(
      'ambiguous_id',
      `Several decisions start with ${JSON.stringify(given)}: ${candidates}. Give more of the id.`,
    );
  }
  throw new NotFoundError('decision', given);
}
