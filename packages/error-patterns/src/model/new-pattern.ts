import { sha256 } from '@hardwon/core-types';
import type { ErrorPattern } from './pattern';

/** The plan of an action, or of a recorded failure, that names none. */
export const NO_PLAN = '(no plan)';

/** 64 bits: a clash takes billions of patterns, and the id is still short enough to type. */
const ID_LENGTH = 16;

/** @param identity what makes two failures one pattern. */
export function patternId(project: string | null, ...identity: string[]): string {
  return sha256(JSON.stringify([project, ...identity])).slice(0, ID_LENGTH);
}

/** Descriptions that differ only in case or spacing are one pattern. */
export function noteId(project: string | null, description: string): string {
  const words = description.normalize('NFC').toLowerCase().trim().split(/\s+/);
  return patternId(project, 'note', words.join(' '));
}

type Seed = Pick<ErrorPattern, 'id' | 'project' | 'kind' | 'origin'> & Partial<ErrorPattern>;

/** A pattern that has not failed yet. */
export function newPattern({ id, project, kind, origin, ...rest }: Seed, at: string): ErrorPattern {
  return {
    id,
    project,
    kind,
    origin,
    status: 'candidate',
    pattern: '',
    keywords: [],
    preventive_checks: [],
    triggers: [],
    frequency: 0,
    historical_failures: [],
    plans: 0,
    calls_lost: 0,
    fixes: [],
    cause: null,
    failing_plans: 0,
    working_plans: 0,
    working_folders: [],
    regressed: false,
    warned_plans: 0,
    failed_after_warning: 0,
    curation: {},
    first_seen_at: at,
    last_seen_at: at,
    ...rest,
  };
}

/** Enough to see how a failure varies; `frequency` and the evidence keep the full count. */
export const KEPT_FAILURES = 20;

export function countFailure(pattern: ErrorPattern, failure: string, at: string): void {
  pattern.frequency += 1;
  pattern.historical_failures = [...pattern.historical_failures, failure].slice(-KEPT_FAILURES);
  if (at < pattern.first_seen_at) pattern.first_seen_at = at;
  if (at > pattern.last_seen_at) pattern.last_seen_at = at;
}
