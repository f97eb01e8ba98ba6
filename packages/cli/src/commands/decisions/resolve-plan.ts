import { HardwonError, NotFoundError, ValidationError } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { showId } from './describe-decision';
import { listPlans } from './plan-listing';

/** How many of the plans that share a prefix an error names. */
const CANDIDATES_SHOWN = 5;

/** Takes a plan's id as it is stored or as it was printed, or a prefix that only it has. */
export async function resolvePlan(loop: Loop, given: string): Promise<string> {
  if (given.trim() === '') throw new ValidationError('plan', 'must not be blank');
  if (await isPlan(loop, given)) return given;

  const ids = (await listPlans(loop, { everywhere: true })).map(({ plan_id }) => plan_id);
  const readings = [
    (id: string) => showId(id) === given,
    (id: string) => showId(id).startsWith(given),
    (id: string) => id.startsWith(given.toUpperCase()),
  ];
  const matches =
    readings.map((reading) => ids.filter(reading)).find(({ length }) => length > 0) ?? [];
  const [first, second] = matches;
  if (first === undefined) throw new NotFoundError('plan', given);
  if (second === undefined) return first;
  const named =
    matches.slice(0, CANDIDATES_SHOWN).map(showId).join(', ') +
    (matches.length > CANDIDATES_SHOWN ? ' and more' : '');
  throw new HardwonError(
    'ambiguous_id',
    `Several plans start with ${JSON.stringify(given)}: ${named}. Give more of the id.`,
  );
}

export async function isPlan({ plans, decisions }: Loop, id: string): Promise<boolean> {
  return ((await plans.getPlan(id)) ?? (await decisions.latest(id))) !== undefined;
}
