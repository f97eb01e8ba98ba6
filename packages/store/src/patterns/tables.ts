export type PatternTables = Record<never, never>;
