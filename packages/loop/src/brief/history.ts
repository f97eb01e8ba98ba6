import type { Action, Decision } from '@hardwon/core-types';
import { restoreFolders } from '../folders';
import type { Services } from '../services';

/** The question of the decision that records a brief, which is no news to the next brief. */
export const BRIEF_QUESTION = 'What should the agent be told?';

/** Older steps than these are counted, not listed. */
const RECENT_STEPS = 30;
const LONGEST_STEP = 200;
const LONGEST_CORRECTION = 2000;

/** A plan so far, as lines for a prompt, oldest first. */
export interface History {
  corrections: string[];
  steps: string[];
  /** How many steps stand in all. */
  total: number;
}

export async function readHistory(
  { decisions, plans, folders }: Services,
  plan_id: string,
): Promise<History> {
  const quote = (text: string, longest: number) => quoted(restoreFolders(text, folders), longest);
  const standing = (await decisions.list(plan_id)).filter(
    ({ superseded_by, question }) => superseded_by === null && question !== BRIEF_QUESTION,
  );
  const steps = standing.filter(({ correction }) => correction === null);
  const actions = await plans.listActions(plan_id, { last: RECENT_STEPS });

  const describe = ({ decision_id, origin, decision_type, question, chosen_option }: Decision) => {
    const outcome = describeOutcome(actions.find((action) => action.decision_id === decision_id));
    const choice = quote(chosen_option, LONGEST_STEP);
    return origin === 'observed' && decision_type === 'tool_invocation'
      ? `- Ran ${choice}${outcome}`
      : `- ${quote(question, LONGEST_STEP)} → ${choice}${outcome}`;
  };
  return {
    corrections: standing
      .filter(({ correction }) => correction !== null)
      .map(
        ({ chosen_option }) =>
          `- The user's correction: ${quote(chosen_option, LONGEST_CORRECTION)}`,
      ),
    steps: steps.slice(-RECENT_STEPS).map(describe),
    total: steps.length,
  };
}

/** The latest `corrections` and `steps` of a history as a section of a brief, or "". */
export function formatHistory(history: History, corrections: number, steps: number): string {
  if (corrections + steps === 0) return '';
  const latest = (lines: string[], count: number) => lines.slice(lines.length - count);
  const left = history.corrections.length - corrections + history.total - steps;
  return [
    'EARLIER IN THIS PLAN',
    ...latest(history.corrections, corrections),
    ...(left > 0 ? [`(${left} earlier not shown)`] : []),
    ...latest(history.steps, steps),
  ].join('\n');
}

function describeOutcome(action: Action | undefined): string {
  if (action === undefined || action.outcome === 'unknown') return '';
  return action.exit_code
    ? ` (${action.outcome}, exit ${action.exit_code})`
    : ` (${action.outcome})`;
}

/** One line in JSON quotes, with nothing that could close a tag around the prompt. */
function quoted(text: string, longest: number): string {
  const line = text
    .slice(0, longest)
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return JSON.stringify(text.length > longest ? `${line}…` : line).replace(/<(?=[/|])/g, '\\u003c');
}
