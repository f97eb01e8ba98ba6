import { HardwonError } from '@hardwon/core-types';
import type { Divergence, Recollection } from './recall';

/** A message names this many changes and counts the rest. */
const CHANGES_NAMED = 5;

type Miss = Exclude<Recollection, { status: 'recorded' }>;

/** Strict replay reached a step that the record can't answer. */
export class ReplayMissError extends HardwonError {
  protected static override readonly kind: string = 'ReplayMissError';

  readonly reason: Miss['status'];
  readonly divergence: Divergence | undefined;

  constructor(key: string, { status, divergence }: Miss) {
    const why = divergence
      ? describeDivergence(divergence)
      : status === 'new'
        ? 'it was never recorded'
        : 'its decision was reverted';
    super(
      'replay_miss',
      `Strict replay can't answer the step with key ${JSON.stringify(key)}: ${why}.`,
    );
    this.reason = status;
    this.divergence = divergence;
  }
}

/** Gives paths and not values, which may be long or private. */
export function describeDivergence({ decision_id, changes }: Divergence): string {
  const named = changes.slice(0, CHANGES_NAMED).map(({ kind, path }) => `${path} ${kind}`);
  if (changes.length > CHANGES_NAMED) named.push(`and ${changes.length - CHANGES_NAMED} more`);
  return `its context has diverged from that of decision ${decision_id} (${named.join(', ')})`;
}
