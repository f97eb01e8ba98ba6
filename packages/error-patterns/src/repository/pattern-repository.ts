import type { JsonObject } from '@hardwon/core-types';
import type { ErrorPattern, Evidence } from '../model/pattern';

/** A pattern, with what a repository needs to find it again. */
export interface IndexedPattern {
  pattern: ErrorPattern;
  /** Its distinct search terms; none if no text should find it. */
  terms: string[];
  /** Orders `top`, which leaves out a rank of 0. */
  rank: number;
}

/** What learning remembers of one plan between two actions. `state` is opaque to a repository. */
export interface PlanNotes {
  project: string | null;
  plan_id: string;
  started_at: string;
  state: JsonObject;
}

/**
 * Where patterns are kept. A storage fault rejects. What a read returns is the caller's to change.
 *
 * Searches (`findByTriggers`, `countTerms`, `findByTerms`, `top`) see the given project's patterns
 * and those of no project. In a database, their time must not grow with the number stored.
 */
export interface PatternRepository {
  /**
   * Runs `work` while no one else, in any process, is inside `exclusively` for that project. Every
   * write is made inside it, which is what keeps counts exact. It doesn't nest.
   */
  exclusively<Result>(project: string | null, work: () => Promise<Result>): Promise<Result>;

  /** Adds the pattern, or replaces the one with its id. */
  save(entry: IndexedPattern): Promise<void>;
  /** Those that exist, in any order. */
  get(ids: string[]): Promise<ErrorPattern[]>;
  /** Removes its evidence too. Resolves to false if there was no such pattern. */
  delete(id: string): Promise<boolean>;
  /** By id. With a project, its patterns and those of none; without, all. */
  list(filter?: { project?: string; id_prefix?: string; shared?: true }): Promise<ErrorPattern[]>;

  /** At most `limit` patterns that have any of the triggers. */
  findByTriggers(
    project: string | null,
    triggers: string[],
    options: { live_only: boolean; limit: number },
  ): Promise<ErrorPattern[]>;
  /** How many patterns have terms, and how many have each of these; an unknown term is absent. */
  countTerms(
    project: string | null,
    terms: string[],
  ): Promise<{ total: number; frequencies: Map<string, number> }>;
  /** At most `limit` pairs of one of the terms and a pattern that has it. */
  findByTerms(
    project: string | null,
    terms: string[],
    limit: number,
  ): Promise<{ term: string; pattern_id: string }[]>;
  /** The highest ranks first. */
  top(project: string | null, limit: number): Promise<ErrorPattern[]>;

  /** Adds to the count if the plan has that event for that pattern, and then resolves to false. */
  addEvidence(evidence: Evidence): Promise<boolean>;
  /** Oldest first. */
  listEvidence(pattern_id: string, plan_id?: string): Promise<Evidence[]>;

  getNotes(project: string | null, plan_id: string): Promise<PlanNotes | undefined>;
  saveNotes(notes: PlanNotes): Promise<void>;
  /** When the project's latest plans started, latest first. */
  latestPlanStarts(project: string | null, limit: number): Promise<string[]>;
  /** Those plans' notes. Without them, a trigger's record starts only at its first failure. */
  latestNotes?(project: string | null, limit: number): Promise<PlanNotes[]>;
  /** Resolves to false if the project's action with that id was claimed before. */
  claimAction(project: string | null, plan_id: string, action_id: string): Promise<boolean>;

  /** What identifies the lessons file that was last applied to the project. */
  getLessonsDigest(project: string | null): Promise<string | undefined>;
  saveLessonsDigest(project: string | null, digest: string): Promise<void>;

  /** Counts one more failure that taught nothing. */
  addSetAside(project: string | null, reason: string): Promise<void>;
  /** Puts these counts, by reason, in place of the project's. */
  replaceSetAside?(project: string | null, counts: Record<string, number>): Promise<void>;
  /** By reason. Without a project, over all of them. */
  countSetAside(filter?: { project?: string }): Promise<Record<string, number>>;
}
