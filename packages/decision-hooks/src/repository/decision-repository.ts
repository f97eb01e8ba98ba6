import { nonBlankSchema, type Decision } from '@hardwon/core-types';
import * as z from 'zod';

function isJson(source: string): boolean {
  try {
    JSON.parse(source);
    return true;
  } catch {
    return false;
  }
}

/** A stored piece of a snapshot or result, shared by every value that contains it. */
export const snapshotPartSchema = z.object({
  /** A digest of the value that it stands for. Two parts with one ref are interchangeable. */
  ref: nonBlankSchema,
  /**
   * JSON in which `[n]` stands for `children[n]` and `[[…]]` for a list. Every string in it is
   * the user's, so strings can be rewritten without breaking the structure.
   */
  body: z.string().refine(isJson, 'must hold JSON'),
  children: z.array(z.string()),
  /** In a long list or text, the part that holds the items or characters before these. */
  previous: nonBlankSchema.nullable(),
  /** In a long list, the hash of the items so far, from which an append carries on. */
  list_hash: nonBlankSchema.nullable(),
});

export type SnapshotPart = z.infer<typeof snapshotPartSchema>;

/** Everything that recording one decision writes. */
export interface DecisionEntry {
  decision: Omit<Decision, 'sequence_number'>;
  /** Those that are stored already are skipped. */
  parts: SnapshotPart[];
  /** Refs that the entry relies on and doesn't bring, because the writer believes them stored. */
  reused: string[];
  /**
   * Names the decisions that this one supersedes. It is called while no other decision can be
   * written, and may read from the repository. If it rejects, so does `add`.
   */
  supersedes?: () => Promise<string[]>;
}

/**
 * Why an entry wasn't stored: a reused part is gone, its id is taken, or it is a
 * `prompt_definition` and its plan has one that stands.
 */
export type Refusal = 'missing_part' | 'duplicate_id' | 'second_prompt';

export interface PlanDecisions {
  plan_id: string;
  decisions: number;
  superseded: number;
  corrections: number;
  first_at: string;
  last_at: string;
}

/** Where decisions and their snapshots are kept. A storage fault rejects. */
export interface DecisionRepository {
  /** Stores all of the entry, under its plan's next sequence number, or none of it. */
  add(entry: DecisionEntry): Promise<Decision | Refusal>;

  get(decision_id: string): Promise<Decision | undefined>;
  /** In sequence, like every list of decisions here. */
  list(plan_id: string): Promise<Decision[]>;
  listByKey(plan_id: string, key: string): Promise<Decision[]>;
  listCorrections(plan_id: string): Promise<Decision[]>;
  /** The decision with the highest sequence number. */
  latest(plan_id: string): Promise<Decision | undefined>;
  /** Up to `limit` ids that start with the prefix, sorted. */
  findIds(prefix: string, limit: number): Promise<string[]>;

  /** Latest decision first. */
  plans(): Promise<PlanDecisions[]>;
  /** The other plans in which a decision has a parent or an influence in this one. */
  dependentPlans(plan_id: string): Promise<string[]>;

  getPart(ref: string): Promise<SnapshotPart | undefined>;
  /** Those of the parts that exist, and all that `previous` leads to, in any order. */
  getPartChains(refs: string[]): Promise<SnapshotPart[]>;
}
