export type DecisionTables = Record<never, never>;
