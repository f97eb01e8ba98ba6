/**
 * What `requires` needs to remember of a plan, as a list of short notes: `edit`, `+TRIGGER` when a
 * requirement is met, and `-TRIGGER` when its command has failed. They hold no text of the calls.
 */
import type { ActionInput } from '@hardwon/core-types';
import { effectsOf, isInProject, namesOf, rootOf, type Effect } from './effects';
import { matchesCommand, matchesFile } from './match-trigger';
import type { Rule, Surroundings, Trigger } from './rule';

const EDIT = 'edit';
/** With these, a command succeeds without doing its work. */
const DOES_NOTHING = /^--(?:help|version|dry-run)$/;

/** The notes that a finished call leaves. */
export function progressOf(rules: Rule[], action: ActionInput, around: Surroundings): string[] {
  const wanted = rules.flatMap(({ requires = [] }) => requires);
  const { outcome, exit_code, command } = action;
  const failed = outcome === 'failed' || (exit_code ?? 0) !== 0;
  if (wanted.length === 0 || outcome === 'refused' || (failed && !command)) return [];

  const effects = effectsOf(action, around) ?? [];
  const succeeded = exit_code === 0 || outcome === 'ok';
  const notes = notesOf(
    effects,
    wanted,
    succeeded ? Infinity : undefined,
    rootOf(action, around),
    around,
  );
  // Of the commands that a failed line depends on, only a lone one is known to be at fault.
  const [suspect, other] = effects.filter(
    (effect) => effect.command?.needed_until === Infinity && effect.command.program !== 'cd',
  );
  const lost = failed && !succeeded && !other ? wanted.filter((one) => isRunBy(one, suspect)) : [];
  return [...notes, ...lost.map(({ text }) => `-${text}`)];
}

/**
 * The notes that a line's commands leave.
 *
 * @param reached the index of a command that is known to run, or Infinity if the line succeeded.
 */
export function notesOf(
  effects: Effect[],
  wanted: Trigger[],
  reached: number | undefined,
  root: string,
  around: Surroundings,
): string[] {
  return effects.slice(0, reached).flatMap((effect) => {
    const files = effect.edits.map((edit) => ({
      ...edit,
      names: namesOf(edit.path, root, around),
    }));
    const until = effect.command?.needed_until ?? 0;
    const succeeded = reached !== undefined && (until > reached || until === Infinity);
    const met = wanted.filter((trigger) =>
      trigger.sort === 'edit'
        ? files.some(({ names, removed }) => !removed && matchesFile(trigger, names))
        : succeeded && isRunBy(trigger, effect),
    );
    const edits = files.some(({ names }) => isInProject(names));
    return [...(edits ? [EDIT] : []), ...new Set(met.map(({ text }) => `+${text}`))];
  });
}

function isRunBy(trigger: Trigger, { command }: Partial<Effect> = {}): boolean {
  if (trigger.sort !== 'command' || !command || !matchesCommand(trigger, command)) return false;
  return !command.flags.some((flag) => DOES_NOTHING.test(flag) && !trigger.flags.includes(flag));
}

/** An edit stays made. A command's success lasts until the next edit, or until it fails. */
export function isMet({ sort, text }: Trigger, notes: string[]): boolean {
  const at = notes.lastIndexOf(`+${text}`);
  if (at < 0 || sort === 'edit') return at >= 0;
  return at > notes.lastIndexOf(EDIT) && at > notes.lastIndexOf(`-${text}`);
}
