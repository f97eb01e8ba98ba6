import { ValidationError } from '@hardwon/core-types';
import { taughtFix } from '../engine/status';
import type { ErrorPattern } from '../model/pattern';
import { isWorker, parseCommand } from '../shell';
import { compileRule } from './compile';
import { findBreaches } from './find-breaches';
import type { ListedLesson } from './read-entries';

/**
 * A learned lesson's entry as a rule that lets the lesson's own fix through. A step that must come
 * first becomes a requirement. A fix that only the folder tells from the failure is refused.
 */
export function keepFixFree(lesson: ErrorPattern, entry: ListedLesson): ListedLesson {
  const fix = taughtFix(lesson);
  if (!fix || entry.requires) return entry;
  if (fix.kind === 'first') {
    const steps = parseCommand(fix.text).filter(isWorker);
    if (steps.length > 0) return { ...entry, requires: steps.map(({ text }) => `command:${text}`) };
  }
  const is_stopped = findBreaches([compileRule(entry)], { command: fix.text }).length > 0;
  if (fix.kind === 'instead' && !is_stopped) return entry;
  throw new ValidationError(
    'enforce',
    `would stop this lesson's own fix too (${fix.text}). Give it triggers that tell the two apart`,
  );
}
