import type { ColumnTypes } from '../../database/engine';
import { decisionChanges } from './decisions';
import { erasedTables } from './erased';
import { importTables } from './imports';
import { planChanges } from './plans';

export function secondVersion(types: ColumnTypes): string[] {
  return [planChanges, decisionChanges, erasedTables, importTables].flatMap((changes) =>
    changes(types),
  );
}
