import { ValidationError } from '@hardwon/core-types';
import { closest, distance } from 'fastest-levenshtein';

/** An `aix-gap` is a stale or missing doc or hint that is meant for agents. */
export type FeedbackKind = 'bug' | 'feature' | 'question' | 'chore' | 'aix-gap';

const LABELS: Record<FeedbackKind, string[]> = {
  bug: ['bug'],
  feature: ['enhancement'],
  question: ['question'],
  chore: ['chore'],
  'aix-gap': [],
};

export const KINDS = Object.keys(LABELS) as FeedbackKind[];

/** Two swapped letters are two edits. */
const MOST_TYPOS = 2;

export function parseKind(kind: unknown): FeedbackKind {
  const known = KINDS.find((candidate) => candidate === kind);
  if (known !== undefined) return known;

  const typed = typeof kind === 'string' ? kind.trim().toLowerCase().slice(0, 40) : '';
  const nearest = closest(typed, KINDS);
  const suggestion =
    distance(typed, nearest) <= MOST_TYPOS
      ? nearest
      : KINDS.find(
          (name) => typed.length > 2 && (name.startsWith(typed) || typed.startsWith(name)),
        );
  const advice = suggestion === undefined ? '' : ` Did you mean "${suggestion}"?`;
  throw new ValidationError('kind', `must be one of ${KINDS.join(', ')}.${advice}`, { suggestion });
}

export function labelsFor(kind: FeedbackKind, hasCommand: boolean): string[] {
  return [
    'agent-reported',
    ...LABELS[kind],
    ...(kind === 'bug' && hasCommand ? ['has-repro'] : []),
  ];
}
