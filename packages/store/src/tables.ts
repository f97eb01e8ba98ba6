import type { PackTables } from './database/packs';
import type { ReadFileTables } from './plans/read-files';
import type { DecisionTables } from './decisions/tables';
import type { ErasedTables } from './erased/tables';
import type { PatternTables } from './patterns/tables';
import type { PlanTables } from './plans/tables';

export type Tables = PlanTables &
  DecisionTables &
  PatternTables &
  ErasedTables &
  PackTables &
  ReadFileTables;

/** The columns whose text a bulk transaction packs. */
export const PACKED = {
  actions: ['command', 'input', 'output'],
  decisions: ['chosen_option', 'rationale'],
  snapshot_parts: ['body'],
} as const satisfies { [Table in keyof Tables]?: (keyof Tables[Table])[] };
