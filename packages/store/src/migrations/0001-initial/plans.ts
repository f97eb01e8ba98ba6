import type { ColumnTypes } from '../../database/engine';

export function planTables({ text, integer, serial }: ColumnTypes): string[] {
  return [
    `create table plans (
      plan_id ${text} primary key,
      project ${text},
      title ${text},
      source ${text} not null,
      imported ${integer} not null,
      started_at ${text} not null,
      last_active_at ${text} not null
    )`,
    'create index plans_by_activity on plans (project, source, last_active_at)',
    `create table actions (
      position ${serial},
      action_id ${text} not null unique,
      project ${text},
      plan_id ${text} not null,
      decision_id ${text},
      at ${text} not null,
      outcome ${text} not null,
      exit_code ${integer},
      command ${text},
      tool ${text},
      cwd ${text},
      input ${text} not null,
      output ${text} not null
    )`,
    'create index actions_by_plan on actions (plan_id, at, position, outcome)',
  ];
}
