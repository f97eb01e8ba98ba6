import type { ActionInput } from '@hardwon/core-types';
import { dirname } from 'pathe';
import { isOutside } from '../calls/place';
import { syntaxOf, valuesOf } from '../shell/normalize';
import { effectsOf, namesOf, rootOf, type Edit, type Effect } from './effects';
import { matchesCommand, matchesFile, matchesOther } from './match-trigger';
import { isMet, notesOf } from './progress';
import type { Breach, Rule, Surroundings, Trigger } from './rule';
import { isFileOperand } from './shell-writes';
import { timeLimit } from './time-limit';

/** For all of a call's `adds`. Well inside a hook's deadline, and ample for a sound expression. */
const ADDS_MS = 500;
const STRICTNESS = ['deny', 'ask', undefined];

/** Where a trigger matched: the index of the effect and, for an edit, the file. */
interface Hit {
  at: number;
  edit?: Edit & { names: string[] };
}

/** The rules that a call would break, the strictest first. It is synchronous, and never throws. */
export function findBreaches(
  rules: Rule[],
  action: ActionInput,
  around: Surroundings = {},
): Breach[] {
  if (rules.length === 0) return [];
  const effects = effectsOf(action, around);
  if (!effects) {
    const reason = 'the line is nested too deeply to be checked against it';
    const rule = rules.find(({ enforce }) => enforce);
    return rule ? [{ rule, enforce: 'ask', reason }] : [];
  }

  const root = rootOf(action, around);
  const inTime = timeLimit(ADDS_MS);
  const edits = effects.flatMap((effect, at) =>
    effect.edits.map((edit) => ({
      at,
      edit: { ...edit, names: namesOf(edit.path, root, around) },
    })),
  );
  const commands = effects.flatMap(({ command }, at) => (command ? { at, command } : []));
  const hitsOf = (trigger: Trigger): Hit[] => {
    if (trigger.sort === 'other')
      return matchesOther(trigger, { ...action, project: root }) ? [{ at: 0 }] : [];
    if (trigger.sort === 'edit')
      return edits.filter(({ edit }) => matchesFile(trigger, edit.names, edit.removed));
    return commands.filter(({ command }) => matchesCommand(trigger, command));
  };

  /** Undefined if the rule's conditions spare this hit. */
  function judge(
    rule: Rule,
    { text }: Trigger,
    { at, edit }: Hit,
    all: Effect[],
  ): Breach | undefined {
    const { enforce, branches, adds, requires = [] } = rule;
    const file = edit && (edit.names.find((name) => !isOutside(name)) ?? edit.path);
    const reasons = [file ? `it changes ${file}` : `it matches ${text}`];
    if (branches) {
      const branch = branchOf(all, at, edit, around);
      if (branch === undefined || !RegExp(branches).test(branch)) return undefined;
      reasons.push(`on the branch ${branch}`);
    }
    if (requires.length > 0) {
      const earlier = around.progress?.(action.plan_id ?? '') ?? [];
      const notes = [...earlier, ...notesOf(all, requires, at, root, around)];
      const unmet = requires.filter((one) => !isMet(one, notes));
      if (unmet.length === 0) return undefined;
      reasons.push(...unmet.map(describeUnmet));
    }
    if (adds !== undefined && edit) {
      const [before, after] = textsOf(edit, around);
      const added = after ? inTime(() => firstAdded(adds, before, after)) : null;
      if (added === null) return undefined;
      if (added === undefined)
        return {
          rule,
          enforce: enforce && 'ask',
          reason: `its adds took too long to check, so ${reasons[0]} unchecked`,
        };
      reasons.push(`and adds ${added}`);
    }
    return { rule, enforce, reason: reasons.join(', '), part: file ?? all[at]?.command?.text };
  }

  const breaches = rules.flatMap((rule) => {
    for (const trigger of rule.triggers) {
      for (const hit of hitsOf(trigger)) {
        const breach = judge(rule, trigger, hit, effects);
        if (breach) return breach;
      }
    }
    return [];
  });
  return breaches.sort((a, b) => STRICTNESS.indexOf(a.enforce) - STRICTNESS.indexOf(b.enforce));
}

function describeUnmet({ sort, text }: Trigger): string {
  const what = text.slice(sort.length + 1).trim();
  if (sort === 'edit') return `but ${what} has not been edited yet`;
  return `but \`${what}\` has not succeeded since the last edit. Run it with no pipe to hide its exit status`;
}

/** The branch that an earlier command of the line checked out, or else the one that is there now. */
function branchOf(effects: Effect[], at: number, edit: Edit | undefined, around: Surroundings) {
  const folder = effects[at]?.folder ?? '';
  for (const { command, folder: where } of effects.slice(0, at).reverse()) {
    const options = command && syntaxOf(command.name)?.checks_out;
    if (!command || options === undefined || where !== folder) continue;
    const [branch] = [...valuesOf(command, options), ...command.operands];
    if (branch && branch !== '-' && !command.operands.some((word) => isFileOperand(command, word)))
      return branch;
  }
  return around.branchAt?.(edit ? dirname(edit.path) : folder);
}

/** The lines that an edit replaces, and those that take their place. */
function textsOf(
  { path, before, after = '', copy_of }: Edit,
  around: Surroundings,
): [string, string] {
  const read = (file: string) => around.readFile?.(file) ?? '';
  const now = before === '' ? '' : read(path);
  if (before === undefined) return [now, copy_of ? read(copy_of) : after];
  const at = now.indexOf(before);
  const lead = at > 0 ? now.slice(now.lastIndexOf('\n', at - 1) + 1, at) : '';
  const [rest = ''] =
    at < 0 || before.endsWith('\n') ? [] : now.slice(at + before.length).split('\n', 1);
  return [lead + before + rest, lead + after + rest];
}

/** The first match that the new text has more often than the old, or null. */
function firstAdded(expression: string, before: string, after: string): string | null {
  const matches = (text: string) =>
    Array.from(text.matchAll(RegExp(expression, 'gm')), ([match]) => match);
  const kept = new Map<string, number>();
  for (const match of before ? matches(before) : []) kept.set(match, (kept.get(match) ?? 0) + 1);
  for (const match of matches(after)) {
    const left = kept.get(match) ?? 0;
    if (left === 0) return match;
    kept.set(match, left - 1);
  }
  return null;
}
