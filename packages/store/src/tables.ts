import type { DecisionTables } from './decisions/tables';
import type { ErasedTables } from './erased/tables';
import type { PatternTables } from './patterns/tables';
import type { PlanTables } from './plans/tables';

export type Tables = PlanTables & DecisionTables & PatternTables & ErasedTables;
