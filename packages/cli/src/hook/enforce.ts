/** The hook's work on rules. It needs neither the store nor the settings, so no fault of theirs stops it. */
import { findBreaches, guardRules, progressOf, verdictOn } from '@hardwon/error-patterns';
import { restoreFolders } from '@hardwon/loop';
import { addProgress } from '../rules/progress-log';
import { rulesIn, type RulesFile } from '../rules/rules-files';
import { surroundingsOf } from '../rules/surroundings';
import type { HookCall } from './hook-call';

/** With no rule to keep, only a call that names one of these could adopt one, or trust the project. */
const CONCERNS_US = /hardwon|lessons|enforce/i;

/** Answers a call that a rule stops. `broken` is a rule that only warns. */
export function enforce({ event, project, tell }: HookCall, files: RulesFile[]) {
  if (event.type !== 'before') return undefined;
  if (
    rulesIn(files).length === 0 &&
    !CONCERNS_US.test(JSON.stringify(event.action.input ?? '') + event.action.command)
  )
    return undefined;
  const guards = guardRules(
    files.map(({ path, compiled }) => ({ path, has_rules: Boolean(compiled?.rules.length) })),
  );
  const around = surroundingsOf(project);
  const breaches = findBreaches([...rulesIn(files), ...guards], event.action, around);
  const verdict = verdictOn(breaches);
  if (verdict) tell({ ...verdict, text: restoreFolders(verdict.text, around) });
  return verdict ? 'stopped' : breaches[0] && 'broken';
}

/** Notes what a call that has run means for `requires`. */
export function noteProgress({ event, project }: HookCall, files: RulesFile[]): void {
  if (event.type !== 'after') return;
  const notes = progressOf(rulesIn(files), event.action, surroundingsOf(project));
  if (notes.length > 0) addProgress(project, event.action.plan_id, notes);
}
