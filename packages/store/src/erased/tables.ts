import type { TextDigest } from './text-digest';

export interface ErasedId {
  /** Of a plan's or an action's id. */
  digest: string;
  /** For a plan that was pruned, and may go on: the time of the last thing in it. */
  until: string | null;
}

/** What `forget` and `prune` removed, as digests. */
export interface ErasedTables {
  erased_ids: ErasedId;
  erased_texts: TextDigest;
}
