import type { JsonValue } from '@hardwon/core-types';
import type { Change, ContextDiff, PlanDiff, StepChange } from '@hardwon/decision-hooks';
import { count, oneLine } from '../../output/layout';
import { nameDecision, showId } from './describe-decision';
import { excerpt } from './excerpt';

/** How much of two long texts is shown before the place where they part. */
const LEAD_IN = 40;

export function describeContextDiff({ from, to, changes }: ContextDiff, full = false): string {
  const heading = `From ${from === null ? 'nothing' : showId(from)} to ${showId(to)}`;
  if (changes.length === 0) return `${heading}: the same context and state.`;
  return [
    `${heading}: ${count(changes.length, 'change')}`,
    ...changes.map((change) => describeChange(change, full)),
  ].join('\n\n');
}

function describeChange(change: Change, full: boolean): string {
  let [before, after] = [
    'before' in change ? change.before : undefined,
    'after' in change ? change.after : undefined,
  ];
  if (!full && typeof before === 'string' && typeof after === 'string')
    [before, after] = fromDifference(before, after);
  // As JSON, so that a change of type, or in white space, can be seen.
  const mark = (sign: string, value: JsonValue | undefined) =>
    value === undefined
      ? []
      : excerpt(JSON.stringify(value, null, 2), full).map((line) => `  ${sign} ${line}`);
  return [
    `${change.kind} ${oneLine(change.path, Infinity)}`,
    ...mark('-', before),
    ...mark('+', after),
  ].join('\n');
}

/** Skips a long common start, which would otherwise be all that an excerpt shows. */
function fromDifference(before: string, after: string): [string, string] {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  if (shared <= 2 * LEAD_IN) return [before, after];
  const rest = (text: string) => `…${text.slice(shared - LEAD_IN).toWellFormed()}`;
  return [rest(before), rest(after)];
}

export function describePlanDiff({ from, to, unchanged, changes }: PlanDiff): string {
  const heading = `From plan ${showId(from)} to plan ${showId(to)}: ${count(changes.length, 'change')}, ${count(unchanged, 'step')} alike`;
  return [heading, ...(changes.length > 0 ? [''] : []), ...changes.flatMap(describeStep)].join(
    '\n',
  );
}

function describeStep(change: StepChange): string[] {
  if (change.kind === 'added') return [`+ ${nameDecision(change.after)}`];
  if (change.kind === 'removed') return [`- ${nameDecision(change.before)}`];
  return [
    `- ${nameDecision(change.before)}`,
    `+ ${nameDecision(change.after)}  [differs in ${change.differs_in.join(', ')}]`,
  ];
}
