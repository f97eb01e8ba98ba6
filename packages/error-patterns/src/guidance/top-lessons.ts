import { asOfNow } from '../engine/as-of-now';
import { costOf } from '../engine/index-pattern';
import { isWorthTelling } from '../engine/status';
import { isElsewhere } from '../engine/track-record';
import type { Match } from '../model/guidance';
import type { ErrorPattern } from '../model/pattern';
import { counted } from '../model/phrasing';
import type { PatternRepository } from '../repository/pattern-repository';
import { groupByLesson } from '../report/same-lesson';

/** How far past the limit to look, so that guidance can say that there are more. */
const LOOK_AHEAD = 20;

/** The project's most valuable live patterns, best first: at least `limit`, if it has that many. */
export async function topLessons(
  repository: PatternRepository,
  project: string | null,
  limit: number,
  machine: string | undefined,
): Promise<Match[]> {
  // Lapsed code lessons keep their rank, so the first page may not be enough.
  for (let wanted = limit + LOOK_AHEAD; ; wanted *= 2) {
    const found = await asOfNow(repository, await repository.top(project, wanted));
    const groups = groupByLesson(
      found.filter(
        (one) => one.status === 'live' && isWorthTelling(one) && !isElsewhere(one, machine),
      ),
    );
    const live = groups.map(([best]) => best);
    if (live.length < limit && found.length === wanted) continue;
    return live.map((pattern, index) => ({
      pattern,
      score: 1 / (index + 1),
      reason: reasonFor(pattern),
      blocking: false,
    }));
  }
}

function reasonFor(pattern: ErrorPattern): string {
  if (pattern.cause)
    return `cost ${counted(costOf(pattern), 'call')} in ${counted(pattern.plans, 'plan')}`;
  if (pattern.origin === 'correction') return 'a user corrected an earlier plan';
  return pattern.curation.shared ? "in the project's lessons file" : 'recorded as a lesson';
}
