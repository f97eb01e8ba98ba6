import type { ColumnTypes } from '../../database/engine';

export function planChanges({ text }: ColumnTypes): string[] {
  return [
    `alter table plans add column user_id ${text}`,
    'create index plans_by_user on plans (user_id) where user_id is not null',
  ];
}
