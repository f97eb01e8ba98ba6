import { actionInputSchema, validate, type ActionInput } from '@hardwon/core-types';
import type { Guidance, Match } from '@hardwon/error-patterns';
import { concealFolders, mapStrings, restoreFolders } from './folders';
import type { Parts } from './parts';
import { inputToJson } from './to-json';

/** How many of the project's best lessons lead every task's guidance. */
const LEADING_LESSONS = 3;

/** Before an action. It stores nothing, so it has no need of the redactor. */
export async function check(parts: Parts, input: ActionInput): Promise<Guidance> {
  const action = validate(actionInputSchema, input, 'action');
  const conceal = (text: string) => concealFolders(text, parts.folders);
  const guidance = await parts.patterns.check({
    ...action,
    project: action.project ?? parts.project,
    command: action.command && conceal(action.command),
    cwd: action.cwd && conceal(action.cwd),
    input: mapStrings(inputToJson(action.input), conceal),
  });
  return mapStrings(guidance, (text) => restoreFolders(text, parts.folders));
}

/** Before a task: the project's most valuable lessons, then the patterns that the task is about. */
export async function advise({ patterns, project, folders }: Parts, task = ''): Promise<Guidance> {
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
  /** `block` is a denial, which a lesson may make once even in a plan that has been shown it. */
  moment: 'task' | 'action' | 'failure' | 'block';
}

/** Notes that a plan is shown this guidance, and gives the part that it hasn't seen before. */
export async function show(
  { patterns }: Parts,
  guidance: Guidance,
  { plan_id, moment }: Showing,
): Promise<Guidance> {
  if (guidance.matches.length === 0) return guidance;
  const pattern_ids = guidance.matches.map(({ pattern }) => pattern.id);
  const fresh = await patterns.markShown({ plan_id, pattern_ids, moment });
  return toGuidance(
    guidance.matches.filter(({ pattern }) => fresh.includes(pattern.id)),
    guidance.omitted,
  );
}

export function toGuidance(matches: Match[], omitted: number): Guidance {
  const checks = matches.flatMap(({ pattern }) => pattern.preventive_checks);
  return { matches, preventive_checks: [...new Set(checks)], omitted };
}
