import type { Evidence } from '@hardwon/error-patterns';

/** Stands for "no project" in every `project` column here, since a key can't hold NULL. */
export const NO_PROJECT = '';

/** The values of `project` that a search sees. */
export const visibleTo = (project: string | null) => [
  ...new Set([project ?? NO_PROJECT, NO_PROJECT]),
];

export interface PatternRow {
  id: string;
  project: string;
  rank: number;
  /** 1 if the lessons file lists it. */
  shared: number;
  /** The `ErrorPattern`, as JSON. */
  record: string;
  /** Its search terms, as a JSON list. */
  terms: string;
}

export interface NotesRow {
  project: string;
  plan_id: string;
  started_at: string;
  /** JSON that holds bits of the plan's commands and edits. Without it, only learning in progress is lost. */
  state: string;
}

export interface PatternTables {
  patterns: PatternRow;
  /** Derived from `patterns`, as are the next two; `PatternIndex` keeps them in step. */
  pattern_triggers: { project: string; trigger: string; live: number; pattern_id: string };
  pattern_terms: { project: string; term: string; pattern_id: string };
  /** How many patterns have each term. The empty term counts those that have any. */
  pattern_term_counts: { project: string; term: string; count: number };
  /** `pattern_id` points to `patterns`; the plan and the action may never have been stored. */
  pattern_evidence: Evidence;
  pattern_notes: NotesRow;
  /** The actions that have been learned from, so that none counts twice. */
  pattern_actions: { project: string; action_id: string; plan_id: string };
  /** Which lessons file was last applied. Without its row, the file is simply applied again. */
  lessons_digests: { project: string; digest: string };
  pattern_set_aside: { project: string; reason: string; count: number };
}
