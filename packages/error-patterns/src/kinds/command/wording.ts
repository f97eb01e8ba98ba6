import { spellTrigger } from '../../calls/triggers';
import type { Wording } from '../../engine/kind';
import type { ErrorPattern, Fix, PatternCause } from '../../model/pattern';
import { codeSpan } from '../../model/phrasing';

/** Why a call fails, by the sort of its error. `%` is the missing thing, and `it` if the call is that thing. */
const REASONS: Record<string, [of_itself: string, of_a_part: string]> = {
  missing_command: ['not installed', '% is not installed'],
  missing_module: ['no such module', 'module % is missing'],
  missing_script: ['no such script', 'no script %'],
  missing_path: ['no such path', '% is missing'],
  missing_setting: ['a setting is missing', '% is not set'],
  unknown_flag: ['no such option', 'no option %'],
  unknown_subcommand: ['no such subcommand', 'no subcommand %'],
  permission: ['permission denied', 'permission denied'],
};

export function wordCommand(pattern: ErrorPattern, cause: PatternCause, fix?: Fix): Wording {
  const { subject, call, line, named, category = '' } = cause;
  // When one part is to blame, the rest of the call would only hide it.
  const [trigger = ''] = pattern.triggers;
  const is_import = trigger.startsWith('module:') && !call.includes(' -m ');
  const part = is_import ? `import ${subject}` : spellTrigger(trigger);
  const failing = (named && !cause.folder && part) || call;
  const [itself, of_a_part] = (Object.hasOwn(REASONS, category) && REASONS[category]) || [];
  const is_itself = subject === null || (named && failing.endsWith(subject));
  const why = is_itself ? itself : of_a_part?.replace('%', () => codeSpan(subject));
  return {
    failure: `${codeSpan(failing)} fails${line && `: ${codeSpan(line)}`}`,
    advice:
      fix &&
      advise(
        fix,
        fix.kind === 'first'
          ? pattern.triggers.flatMap((one) => spellTrigger(one) ?? [])
          : [failing],
        pattern.triggers.length > 1,
      ),
    why: why ?? 'it fails otherwise',
  };
}

/** @param failing the calls that the fix is for. */
export function advise({ kind, text, change }: Fix, failing: string[], is_shared = false): string {
  const calls = failing.slice(0, 3).map(codeSpan).join(' or ') || 'this';
  if (kind === 'first') return `Run ${codeSpan(text)} before ${calls}`;
  if (!change) return `Use ${codeSpan(text)}, not ${calls}`;
  const [from, to] = [codeSpan(change.from), codeSpan(change.to)];
  switch (change.sort) {
    case 'drop':
      return `Run ${change.to ? to : 'the command'} without ${from}`;
    case 'quote':
      return `Quote an argument with ${change.from ? from : 'a space'} in it, as in ${to}`;
    case 'move':
      return `Move ${from} to where it stands in ${to}`;
    case 'root':
      return `Run ${to} in the project's root, not in ${from}`;
    case 'replace':
      if (is_shared && change.to.endsWith(` ${change.from}`))
        return `Put ${codeSpan(change.to.slice(0, -change.from.length))} before the command`;
      return `Use ${to}, not ${from}${needsExample(change, text) ? `, as in ${codeSpan(text)}` : ''}`;
  }
}

/** A bare value needs its command in order to be understood, and a bare program is clearer with its task. */
function needsExample({ from, to }: { from: string; to: string }, text: string): boolean {
  if (!to.includes(' ') && !text.startsWith(to)) return true;
  return (
    !from.includes(' ') &&
    !to.startsWith(from) &&
    text.startsWith(to) &&
    /^(?: run)? [a-z:]+$/.test(text.slice(to.length))
  );
}
