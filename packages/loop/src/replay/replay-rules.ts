import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER, type ActionInput } from '@hardwon/core-types';
import { findBreaches, progressOf, type Breach, type Rule } from '@hardwon/error-patterns';

/**
 * Gives a function that takes stored actions in order, and says which of the rules each broke.
 * A plan's branch isn't stored, so a rule is tried as if it held on all.
 */
export function replayRules(rules: Rule[]): (action: ActionInput) => Breach[] {
  const everywhere = rules.map((rule) => ({ ...rule, branches: undefined }));
  const notes = new Map<string, string[]>();
  const around = {
    root: PROJECT_PLACEHOLDER,
    home: HOME_PLACEHOLDER,
    progress: (plan_id: string) => notes.get(plan_id),
  };
  return (action) => {
    const breaches = findBreaches(everywhere, action, around);
    const { plan_id = '' } = action;
    notes.set(plan_id, [...(notes.get(plan_id) ?? []), ...progressOf(rules, action, around)]);
    return breaches;
  };
}
