import { count } from '../../output/layout';

const NOUNS = {
  plans: 'plan',
  decisions: 'decision',
  actions: 'action',
  patterns: 'pattern',
  snapshot_parts: 'snapshot part',
  other_records: 'other record',
};

/** "2 plans, 14 actions and 1 pattern", leaving out the zeros. Empty if all are. */
export function tally(counts: Partial<Record<keyof typeof NOUNS, number>>): string {
  const parts = Object.entries(NOUNS).flatMap(([field, noun]) => {
    const number = counts[field as keyof typeof NOUNS];
    return number ? [count(number, noun)] : [];
  });
  const last = parts.pop() ?? '';
  return parts.length > 0 ? `${parts.join(', ')} and ${last}` : last;
}
