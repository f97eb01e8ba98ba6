import { actionInputSchema, validate, type ActionInput } from '@hardwon/core-types';
import { formatGuidance, type Guidance, type Match } from '@hardwon/error-patterns';
import { concealAction } from './conceal-action';
import { concealFolders, mapStrings, restoreFolders } from './folders';
import { brokenRules, countRule, openingRules } from './rules';
import type { Services } from './services';

/** How many of the project's best lessons lead every task's guidance. */
const LEADING_LESSONS = 3;

/** Before an action. It stores nothing, so it has no need of the redactor. */
export async function check(services: Services, input: ActionInput): Promise<Guidance> {
  const action = validate(actionInputSchema, input, 'action');
  const broken = await brokenRules(services, action);
  // A call that a rule stops needs no other advice, and so no store.
  const { matches, omitted } = broken[0]?.enforce
    ? toGuidance([], 0)
    : await services.patterns.check({
        ...concealAction(action, services.folders),
        project: action.project ?? services.project,
      });
  // The store knows a rule only by its triggers, which say too little of when it holds.
  const lessons = matches.filter(({ pattern }) => !pattern.curation.rule);
  const guidance = toGuidance([...broken, ...lessons], omitted);
  return mapStrings(guidance, (text) => restoreFolders(text, services.folders));
}

/** Before a task: the most valuable lessons, the patterns that the task is about, then rules. */
export async function advise(services: Services, task = ''): Promise<Guidance> {
  const { patterns, project, folders } = services;
  const rules = openingRules(services);
  const leading = await patterns.topLessons({ project, limit: LEADING_LESSONS });
  const matched = await patterns.match(concealFolders(task, folders), { project });
  const led = new Set(leading.matches.map(({ pattern }) => pattern.pattern));
  const matches = [
    ...leading.matches,
    ...matched.matches.filter(({ pattern }) => !led.has(pattern.pattern)),
    ...rules.matches,
  ];
  return mapStrings(toGuidance(matches, matched.omitted + rules.omitted), (text) =>
    restoreFolders(text, folders),
  );
}

export interface Showing {
  plan_id: string;
  /** Names a sub-agent, which is told even what the rest of its plan has heard. */
  context?: string | undefined;
  moment: 'task' | 'action' | 'failure';
  /** The most that its text may take. What doesn't fit stays unseen, for a later moment. */
  max_characters?: number;
}

/** Notes that a plan is shown this guidance, and gives the part that it hasn't seen before. */
export async function show(
  services: Services,
  guidance: Guidance,
  { plan_id, context, moment, max_characters = Infinity }: Showing,
): Promise<Guidance> {
  const shown: Match[] = [];
  let omitted = guidance.omitted;
  for (const match of guidance.matches) {
    const pattern_ids = [match.pattern.id];
    // A rule that a call breaks is told every time. `block` counts those that are enforced.
    const is_broken = match.is_rule && match.score > 0;
    if (match.is_rule && !match.enforce)
      await countRule(services, match, is_broken ? plan_id : undefined);
    if (is_broken) shown.push(match);
    else if (
      shown.length > 0 &&
      formatWhole(toGuidance([...shown, match], 1)).length > max_characters
    )
      omitted += 1;
    else if (
      (await services.patterns.markShown({ plan_id, context, pattern_ids, moment })).length > 0
    )
      shown.push(match);
  }
  return toGuidance(shown, omitted);
}

/**
 * The part of an action's guidance that is sure enough to stop it. A lesson stops one action in a
 * context, even if that was told of it before; an agent that insists gets through. A rule stops
 * every action that breaks it.
 */
export async function block(
  services: Services,
  guidance: Guidance,
  plan_id: string,
  context?: string,
): Promise<Guidance> {
  const { patterns } = services;
  const rules = guidance.matches.filter(({ enforce }) => enforce);
  for (const match of rules) await countRule(services, match, plan_id);
  if (rules.length > 0) return toGuidance(rules, 0);

  const sure = guidance.matches.filter(({ blocking }) => blocking);
  const pattern_ids = sure.map(({ pattern }) => pattern.id);
  const fresh =
    sure.length > 0
      ? await patterns.markShown({ plan_id, context, pattern_ids, moment: 'block' })
      : [];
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
