import type { ColumnTypes } from '../../database/engine';
import { decisionChanges } from './decisions';
import { planChanges } from './plans';

export function secondVersion(types: ColumnTypes): string[] {
  return [planChanges, decisionChanges].flatMap((changes) => changes(types));
}
