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
  const advised = new Map(
    patterns
      .filter((one) => one.cause && one.preventive_checks.length > 0)
      .map((one) => [one.cause?.signature, one]),
  );
  for (const pattern of patterns) {
    // A failure with no fix of its own is no news beside a lesson that mends the same error.
    const mender = pattern.preventive_checks.length === 0 && advised.get(pattern.cause?.signature);
    const key = lessonKey(mender || pattern);
    const group = groups.get(key);
    if (group)
      group[
        group[0].preventive_checks.length < pattern.preventive_checks.length ? 'unshift' : 'push'
      ](pattern);
    else groups.set(key, [pattern]);
  }
  return [...groups.values()];
}

function lessonKey(pattern: ErrorPattern): string {
  const { id, project, kind, cause, curation } = pattern;
  const reworded = curation.pattern !== undefined || curation.preventive_checks !== undefined;
  if (kind === 'tool') return JSON.stringify([project, pattern.pattern, taughtFix(pattern)?.key]);
  if (kind !== 'command' || !cause?.named || cause.subject === null || reworded) return id;
  const fix = taughtFix(pattern);
  return fix ? JSON.stringify([project, cause.subject, fix.key]) : id;
}
