import { actionInputSchema, validate, type ActionInput } from '@hardwon/core-types';
import { formatGuidance, type Guidance, type Match } from '@hardwon/error-patterns';
import { concealAction } from './conceal-action';
import { concealFolders, mapStrings, restoreFolders } from './folders';
import type { Services } from './services';

/** How many of the project's best lessons lead every task's guidance. */
const LEADING_LESSONS = 3;

/** Before an action. It stores nothing, so it has no need of the redactor. */
export async function check(services: Services, input: ActionInput): Promise<Guidance> {
  const action = validate(actionInputSchema, input, 'action');
  const guidance = await services.patterns.check({
    ...concealAction(action, services.folders),
    project: action.project ?? services.project,
  });
  return mapStrings(guidance, (text) => restoreFolders(text, services.folders));
}

/** Before a task: the project's most valuable lessons, then the patterns that the task is about. */
export async function advise(
  { patterns, project, folders }: Services,
  task = '',
): Promise<Guidance> {
  const leading = await patterns.topLessons({ project, limit: LEADING_LESSONS });
  const matched = await patterns.match(concealFolders(task, folders), { project });
  const led = new Set(leading.matches.map(({ pattern }) => pattern.id));
  const matches = [
    ...leading.matches,
    ...matched.matches.filter(({ pattern }) => !led.has(pattern.id)),
  ];
  return mapStrings(toGuidance(matches, matched.omitted), (text) => restoreFolders(text, folders));
}

export interface Showing {
  plan_id: string;
  moment: 'task' | 'action' | 'failure';
  /** The most that its text may take. What doesn't fit stays unseen, for a later moment. */
  max_characters?: number;
}

/** Notes that a plan is shown this guidance, and gives the part that it hasn't seen before. */
export async function show(
  { patterns }: Services,
  guidance: Guidance,
  { plan_id, moment, max_characters = Infinity }: Showing,
): Promise<Guidance> {
  const shown: Match[] = [];
  let omitted = guidance.omitted;
  for (const match of guidance.matches) {
    const pattern_ids = [match.pattern.id];
    if (shown.length > 0 && formatWhole(toGuidance([...shown, match], 1)).length > max_characters)
      omitted += 1;
    else if ((await patterns.markShown({ plan_id, pattern_ids, moment })).length > 0)
      shown.push(match);
  }
  return toGuidance(shown, omitted);
}

/**
 * The part of an action's guidance that is sure enough to stop it. A lesson stops one action in a
 * plan, even if the plan was told of it before; an agent that insists gets through.
 */
export async function block(
  { patterns }: Services,
  guidance: Guidance,
  plan_id: string,
): Promise<Guidance> {
  const sure = guidance.matches.filter(({ blocking }) => blocking);
  const pattern_ids = sure.map(({ pattern }) => pattern.id);
  const fresh =
    sure.length > 0 ? await patterns.markShown({ plan_id, pattern_ids, moment: 'block' }) : [];
  return toGuidance(
    sure.filter(({ pattern }) => fresh.includes(pattern.id)),
    0,
  );
}

/** Guidance as text, with no match left out. */
export function formatWhole(guidance: Guidance): string {
  return formatGuidance(guidance, { max_characters: Number.MAX_SAFE_INTEGER });
}

export function toGuidance(matches: Match[], omitted: number): Guidance {
  const checks = matches.flatMap(({ pattern }) => pattern.preventive_checks);
  return { matches, preventive_checks: [...new Set(checks)], omitted };
}
