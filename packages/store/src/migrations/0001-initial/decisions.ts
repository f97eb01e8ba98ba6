import type { ColumnTypes } from '../../database/engine';

export function decisionTables({ text, integer, real, clustered }: ColumnTypes): string[] {
  return [
    `create table decisions (
      decision_id ${text} primary key,
      plan_id ${text} not null,
      sequence_number ${integer} not null,
      parent_decision_id ${text},
      superseded_by ${text},
      correction_mode ${text},
      corrected_decision_id ${text},
      created_at ${text} not null,
      key ${text},
      phase ${text} not null,
      decision_type ${text} not null,
      origin ${text} not null,
      hot_context_hash ${text} not null,
      hot_context_ref ${text} not null,
      actor_state_ref ${text} not null,
      result_ref ${text},
      result_redacted ${integer} not null,
      confidence_score ${real},
      influenced_by ${text} not null,
      child_plan_ids ${text} not null,
      question ${text} not null,
      chosen_option ${text} not null,
      rationale ${text},
      alternatives_considered ${text} not null,
      relevant_resources ${text} not null,
      guidance ${text}
    )`,
    'create unique index decisions_by_plan on decisions (plan_id, sequence_number)',
    'create index decisions_by_key on decisions (plan_id, key, sequence_number) where key is not null',
    'create index corrections_by_plan on decisions (plan_id, sequence_number) where correction_mode is not null',
    `create table decision_links (
      source_decision_id ${text} not null,
      plan_id ${text} not null,
      primary key (source_decision_id, plan_id)
    ) ${clustered}`,
    `create table snapshot_parts (
      ref ${text} primary key,
      previous ${text},
      children ${text} not null,
      list_hash ${text},
      body ${text} not null
    )`,
  ];
}
