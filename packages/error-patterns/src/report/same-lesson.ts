import { taughtFix } from '../engine/status';
import type { ErrorPattern } from '../model/pattern';

/**
 * Groups the patterns that teach one thing, such as `pytest` and `python -m pytest` failing for want
 * of the same package. Each warns of its own trigger, but a reader needs to be told only once.
 *
 * @param patterns best first, as are the groups.
 */
export function groupByLesson(patterns: ErrorPattern[]): [ErrorPattern, ...ErrorPattern[]][] {
  const groups = new Map<string, [ErrorPattern, ...ErrorPattern[]]>();
  for (const pattern of patterns) {
    const key = lessonKey(pattern);
    const group = groups.get(key);
    if (group) group.push(pattern);
    else groups.set(key, [pattern]);
  }
  return [...groups.values()];
}

function lessonKey(pattern: ErrorPattern): string {
  const { id, project, kind, cause, curation } = pattern;
  const reworded = curation.pattern !== undefined || curation.preventive_checks !== undefined;
  if (kind !== 'command' || !cause?.named || cause.subject === null || reworded) return id;
  const fix = taughtFix(pattern);
  return fix ? JSON.stringify([project, cause.subject, fix.key]) : id;
}
