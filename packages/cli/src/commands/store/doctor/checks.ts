import { checkHooks } from '../../agents/check-hooks';
import type { Check } from './check';
import { checkIndex, checkScenarios, checkSettings } from './check-files';
import { checkLessons } from './check-lessons';
import { checkStore } from './check-store';

/** In the order in which they are shown. */
export const CHECKS: Check[] = [
  checkSettings,
  checkStore,
  checkLessons,
  checkScenarios,
  checkIndex,
  checkHooks,
];
