import type { ColumnTypes } from '../../database/engine';

export function decisionChanges({ text, real }: ColumnTypes): string[] {
  return [`metadata ${text}`, `duration_ms ${real}`, `trace_id ${text}`].map(
    (column) => `alter table decisions add column ${column}`,
  );
}
