import { indexPattern } from '../engine/index-pattern';
import type { Match } from '../model/guidance';
import type { PatternRepository } from '../repository/pattern-repository';
import type { Breach, Rule } from './rule';
import { idOf, withEntry } from './shared-lessons';

/** A personal rule belongs to no project. */
export const ruleId = ({ id, pattern, personal }: Rule, project?: string) =>
  idOf({ id, pattern }, personal ? null : project);

/** A rule as guidance. It is made from the rule alone, so it needs no store. */
export function toRuleMatch({ rule, enforce, reason }: Breach, project?: string): Match {
  const { pattern: words, preventive_checks, triggers } = rule;
  const entry = { pattern: words, preventive_checks, triggers: triggers.map(({ text }) => text) };
  const owner = rule.personal ? null : (project ?? null);
  const pattern = withEntry(undefined, entry, ruleId(rule, project), owner);
  pattern.status = 'live';
  pattern.triggers = entry.triggers;
  pattern.curation = {
    shared: true,
    rule: rule.enforce ? { enforce: rule.enforce } : {},
  };
  return { pattern, score: 1, reason, blocking: enforce !== undefined, is_rule: true, enforce };
}

/** Makes sure that a rule has a record and, given a plan, adds this call to it. */
export function countRule(
  repository: PatternRepository,
  { pattern, enforce }: Pick<Match, 'pattern' | 'enforce'>,
  plan_id?: string,
  action_id?: string,
): Promise<void> {
  return repository.exclusively(pattern.project, async () => {
    const [known] = await repository.get([pattern.id]);
    // Only a lessons file makes it live: others may share this store.
    const curation = { rule: pattern.curation.rule };
    if (!known) await repository.save(indexPattern({ ...pattern, curation }));
    if (plan_id === undefined) return;
    // Two settings files may each report the call.
    if (
      action_id &&
      !(await repository.claimAction(pattern.project, plan_id, `${pattern.id} ${action_id}`))
    )
      return;
    await repository.addEvidence({
      pattern_id: pattern.id,
      plan_id,
      event: enforce ? 'blocked' : 'warned',
      at: new Date().toISOString(),
      count: 1,
      action_id: null,
      detail: enforce ?? 'action',
    });
  });
}
