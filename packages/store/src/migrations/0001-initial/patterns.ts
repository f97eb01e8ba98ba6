import type { ColumnTypes } from '../../database/engine';

export function patternTables({ text, integer, real, clustered }: ColumnTypes): string[] {
  return [
    `create table patterns (
      id ${text} primary key,
      project ${text} not null,
      rank ${real} not null,
      shared ${integer} not null,
      record ${text} not null,
      terms ${text} not null
    )`,
    'create index patterns_by_rank on patterns (project, rank, id)',
    'create index shared_patterns on patterns (project) where shared = 1',
    `create table pattern_triggers (
      project ${text} not null,
      trigger ${text} not null,
      live ${integer} not null,
      pattern_id ${text} not null,
      primary key (project, trigger, live, pattern_id)
    ) ${clustered}`,
    `create table pattern_terms (
      project ${text} not null,
      term ${text} not null,
      pattern_id ${text} not null,
      primary key (project, term, pattern_id)
    ) ${clustered}`,
    `create table pattern_term_counts (
      project ${text} not null,
      term ${text} not null,
      count ${integer} not null,
      primary key (project, term)
    ) ${clustered}`,
    `create table pattern_evidence (
      pattern_id ${text} not null,
      plan_id ${text} not null,
      event ${text} not null,
      at ${text} not null,
      count ${integer} not null,
      action_id ${text},
      detail ${text} not null,
      primary key (pattern_id, plan_id, event)
    )`,
    `create table pattern_notes (
      project ${text} not null,
      plan_id ${text} not null,
      started_at ${text} not null,
      state ${text} not null,
      primary key (project, plan_id)
    )`,
    'create index pattern_notes_by_start on pattern_notes (project, started_at)',
    `create table pattern_actions (
      project ${text} not null,
      action_id ${text} not null,
      plan_id ${text} not null,
      primary key (project, action_id)
    ) ${clustered}`,
    `create table lessons_digests (
      project ${text} primary key,
      digest ${text} not null
    ) ${clustered}`,
    `create table pattern_set_aside (
      project ${text} not null,
      reason ${text} not null,
      count ${integer} not null,
      primary key (project, reason)
    ) ${clustered}`,
  ];
}
