import type { Verdict } from '@hardwon/core-types';
import { quote } from '../guidance/quote';
import type { Breach, Rule } from './rule';

export const RULES_HEADING = "THE USER'S RULES (follow them; they hold for every call)";

const OPENINGS = {
  deny:
    'hardwon stopped this call, because it breaks a rule that the user set. No second try or ' +
    'other spelling will get past it. Follow the rule, or ask the user.',
  ask: "hardwon asks for the user's approval of this call, because of a rule that the user set.",
};

/** More at once are skimmed rather than read. */
const MOST_RULES = 5;
const LONGEST_QUOTE = 400;

type Words = Pick<Rule, 'pattern' | 'preventive_checks'>;

export function formatRule(
  { pattern, preventive_checks }: Words,
  reason: string,
  longest = LONGEST_QUOTE,
): string {
  const note = reason && ` (${quote(reason, longest).slice(1, -1)})`;
  const checks = preventive_checks.map((check) => `\n  → ${quote(check, longest)}`);
  return `- ${quote(pattern, longest)}${note}${checks.slice(0, MOST_RULES).join('')}`;
}

/** The answer to a call with these breaches, strictest first. Undefined if none is enforced. */
export function verdictOn(
  breaches: (Omit<Breach, 'rule'> & { rule: Words })[],
): Verdict | undefined {
  const decision = breaches[0]?.enforce;
  if (!decision) return undefined;
  const deciding = breaches.filter(({ enforce }) => enforce === decision);
  const lines = deciding.slice(0, MOST_RULES).map(({ rule, reason }) => formatRule(rule, reason));
  if (deciding.length > MOST_RULES) lines.push(`(${deciding.length - MOST_RULES} more not shown)`);
  return { decision, text: [OPENINGS[decision], ...lines].join('\n') };
}
