import type { Fix } from '../../model/pattern';
import type { OpenDiagnostic } from './open-diagnostics';
import { mentions } from '../../match/mentions';
import { SUPPRESSION, type Change } from './changes';

/** With more edits than this to choose from, none says much. */
const MOST_GUESSES = 3;

const TOKEN = /"[^"]*"|'[^']*'|[\p{L}\p{N}_]+|[=!<>?&|]+|\S/gu;

/**
 * The edit that made a diagnostic go away, or the few that may have.
 *
 * @param neighbours the other diagnostics of its file that went away with it.
 */
export function fixesFor(diagnostic: OpenDiagnostic, neighbours: OpenDiagnostic[]): Fix[] {
  const own = ownChange(diagnostic);
  if (own) return [toFix(own, !diagnostic.has_id)];
  if (diagnostic.confounded) return [];

  const claimed = neighbours.map(ownChange);
  const open = diagnostic.changes.filter(
    (change) =>
      !claimed.some((other) => other?.before === change.before && other?.after === change.after),
  );
  const silencer = open.find(suppresses);
  const guesses = open.filter(({ on_line }) => on_line === null);
  if (silencer && guesses.every(suppresses)) return [toFix(silencer, false)];
  const alone =
    diagnostic.has_id &&
    guesses.length === 1 &&
    claimed.every(Boolean) &&
    guesses[0]?.before !== undefined;
  const fixes = guesses.length > MOST_GUESSES ? [] : guesses.map((change) => toFix(change, !alone));
  return [...new Map(fixes.map((fix) => [fix.key, fix])).values()];
}

/** The last change on its line, a suppression that names its rule, or the only change to its subject. */
function ownChange({ changes, subject, rule }: OpenDiagnostic): Change | undefined {
  const silencer = changes.find((change) => suppresses(change) && mentions(change.after, rule));
  const [about, rival] = changes.filter(
    ({ before, on_line }) => on_line === null && subject && mentions(before ?? '', subject),
  );
  return silencer ?? changes.findLast(({ on_line }) => on_line) ?? (rival ? undefined : about);
}

const suppresses = ({ before = '', after }: Change) =>
  SUPPRESSION.test(after) && !SUPPRESSION.test(before);

function toFix(change: Change, uncertain: boolean): Fix {
  const { before, after } = change;
  const silences = suppresses(change);
  const key = silences ? 'suppress' : gist(before ?? '', after);
  const fix = {
    key,
    kind: 'edit',
    text: after,
    plans: 1,
    suppresses: silences,
    uncertain,
  } as const;
  return { ...fix, marks: [], ...(before !== undefined && { before }) };
}

/** What a change adds and takes away, such as `+await`, which is the same on any line. */
function gist(before: string, after: string): string {
  if (after === '') return 'remove the line';
  const [old_tokens = [], new_tokens = []] = [before, after].map(
    (line): string[] => line.match(TOKEN) ?? [],
  );
  const added = new_tokens.filter((token) => {
    const at = old_tokens.indexOf(token);
    return at === -1 || !old_tokens.splice(at, 1);
  });
  const changed = [...added.map((one) => `+${one}`), ...old_tokens.map((one) => `-${one}`)];
  // Which string or number it was differs from line to line.
  return changed
    .map((one) => one.replace(/^(.)["'].+/, '$1""').replace(/^(.)\d.*/, '$1N'))
    .join(' ');
}
