import type { ColumnTypes } from '../../database/engine';

export const patternTables: (types: ColumnTypes) => string[] = () => [];
