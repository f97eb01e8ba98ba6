import type { ColumnTypes } from '../../database/engine';
import { decisionChanges } from './decisions';
import { erasedTables } from './erased';
import { planChanges } from './plans';

export function secondVersion(types: ColumnTypes): string[] {
  return [planChanges, decisionChanges, erasedTables].flatMap((changes) => changes(types));
}
