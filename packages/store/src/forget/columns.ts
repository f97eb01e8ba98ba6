import type { Tables } from '../tables';

/**
 * `json` is all the user's; `lists` is an object of ours whose values are the user's; `cell` is a
 * snapshot part's body; `disposable` can be emptied at no cost but learning in progress.
 */
export type Content = 'text' | 'json' | 'lists' | 'cell' | 'disposable';

/**
 * Every column that can hold a user's text, ids included. The rest hold times, hashes and words of
 * our own, but for a pattern's record, terms and triggers, which `erasePatterns` rewrites together.
 */
export const COLUMNS: { [Table in keyof Tables]: Partial<Record<keyof Tables[Table], Content>> } = {
  plans: { plan_id: 'text', project: 'text', user_id: 'text', title: 'text' },
  actions: {
    action_id: 'text',
    project: 'text',
    plan_id: 'text',
    decision_id: 'text',
    command: 'text',
    tool: 'text',
    cwd: 'text',
    input: 'json',
    output: 'text',
  },
  decisions: {
    decision_id: 'text',
    plan_id: 'text',
    parent_decision_id: 'text',
    superseded_by: 'text',
    corrected_decision_id: 'text',
    key: 'text',
    influenced_by: 'json',
    child_plan_ids: 'json',
    question: 'text',
    chosen_option: 'text',
    rationale: 'text',
    alternatives_considered: 'json',
    relevant_resources: 'json',
    guidance: 'lists',
    metadata: 'json',
    trace_id: 'text',
  },
  decision_links: { source_decision_id: 'text', plan_id: 'text' },
  snapshot_parts: { body: 'cell' },
  patterns: { project: 'text' },
  pattern_triggers: { project: 'text' },
  pattern_terms: { project: 'text' },
  pattern_term_counts: { project: 'text' },
  pattern_evidence: { plan_id: 'text', action_id: 'text', detail: 'text' },
  pattern_notes: { project: 'text', plan_id: 'text', state: 'disposable' },
  pattern_actions: { project: 'text', action_id: 'text', plan_id: 'text' },
  pattern_set_aside: { project: 'text' },
  lessons_digests: { project: 'text' },
  erased_ids: {},
  erased_texts: {},
  text_packs: {},
  read_files: {},
};
