import type { ColumnTypes } from '../../database/engine';

export const decisionTables: (types: ColumnTypes) => string[] = () => [];
