import type { ActionInput, Verdict } from '@hardwon/core-types';
import {
  findBreaches,
  progressOf,
  toRuleMatch,
  verdictOn,
  type Breach,
  type Match,
} from '@hardwon/error-patterns';
import { mapStrings, restoreFolders } from './folders';
import { toInput } from './observe';
import { redactWording } from './lessons-file';
import type { Services } from './services';

/** How many rules are told before a task. The others speak when they are broken. */
const OPENING_RULES = 5;

/** The rules that an action would break, the strictest first. */
export async function brokenRules(services: Services, action: ActionInput): Promise<Match[]> {
  const breaches = await breachesOf(services, action);
  return breaches.map((breach) => toRuleMatch(breach, services.project));
}

export async function enforce(
  services: Services,
  action: ActionInput,
): Promise<Verdict | undefined> {
  const breaches = await breachesOf(services, action);
  const verdict = verdictOn(breaches);
  if (!verdict) return undefined;
  for (const breach of breaches.filter(({ enforce }) => enforce === verdict.decision))
    await countRule(
      services,
      toRuleMatch(breach, services.project),
      action.plan_id,
      action.action_id,
    );
  return { ...verdict, text: restoreFolders(verdict.text, services.folders) };
}

/** The verdict if nothing that a rule requires has been done. It needs no store. */
export function presumeVerdict({ rules, folders, surroundings }: Services, action: ActionInput) {
  return verdictOn(findBreaches(rules, action, { ...folders, ...surroundings }));
}

async function breachesOf(services: Services, action: ActionInput): Promise<Breach[]> {
  const { rules, surroundings, folders, plans } = services;
  const around = { ...folders, ...surroundings };
  const breaches = findBreaches(rules, action, around);
  const { plan_id } = action;
  if (!plan_id || !breaches.some(({ rule }) => rule.requires) || around.progress?.(plan_id))
    return breaches;

  // What can't be read isn't known to have been done, so the rule holds.
  const stored = await plans.listActions(plan_id).catch(() => []);
  const earlier = mapStrings(stored, (text) => restoreFolders(text, folders));
  const notes = earlier.flatMap((one) => progressOf(rules, toInput(one), around));
  return findBreaches(rules, action, { ...around, progress: () => notes });
}

/** To tell before a task. What must be done first, or can't be checked, is the most use to know. */
export function openingRules({ rules, project }: Services): { matches: Match[]; omitted: number } {
  const first = rules.filter(({ requires, triggers }) => requires ?? triggers.length === 0);
  const told = [...new Set([...first, ...rules])].slice(0, OPENING_RULES);
  const matches = told.map((rule) => {
    const needs = rule.requires?.map(({ text }) => text).join(', ');
    const reason = needs ? `requires ${needs}` : '';
    return { ...toRuleMatch({ rule, enforce: undefined, reason }, project), score: 0 };
  });
  return { matches, omitted: rules.length - told.length };
}

/**
 * Makes sure that a rule has a record and, given a plan, adds this call to it. A rule holds even
 * when that can't be stored; the store's fault shows at the next write.
 */
export async function countRule(
  services: Services,
  match: Match,
  plan_id?: string,
  action_id?: string,
): Promise<void> {
  const { patterns } = services;
  try {
    const known = await patterns.get(match.pattern.id);
    const pattern = known ?? (await redactWording(services, match.pattern));
    await patterns.countRule({ ...match, pattern }, plan_id, action_id);
  } catch {
    return;
  }
}
