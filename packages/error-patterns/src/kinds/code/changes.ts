import { clip } from '../../model/phrasing';
import type { FileEdit } from '../../calls/call';
import { likeness } from '../../match/likeness';

/** One line as an edit changed it. */
export interface Change {
  /** Empty if the line is new; absent if it isn't known. */
  before?: string;
  /** Empty if the line was removed. */
  after: string;
  /** Whether it is known to be the diagnostic's line, known not to be, or neither. */
  on_line: boolean | null;
}

/** Where a diagnostic points, as far as is known. */
interface Target {
  source?: string | undefined;
  line_number: number | undefined;
}

const LONGEST_SOURCE = 160;
/** Below this, a new line is another line rather than the old one changed. */
const SAME_LINE = 0.4;
/** A larger edit is a rewrite, in which no one line is the fix. */
const MOST_LINES = 12;

/** Comments and casts that silence a checker. */
export const SUPPRESSION =
  /eslint-disable|biome-ignore|oxlint-disable|@ts-(?:ignore|expect-error|nocheck)|\bas any\b|\bnoqa\b|(?:type|pyright): ?ignore|(?:pylint|rubocop): ?disable|shellcheck disable|\bno(?:lint|sec|sonar)|lint:ignore|#!?\[allow\(|@SuppressWarnings|pragma .{0,40}(?:ignored|disable)/i;

export const tidy = (line: string) => clip(line.trim(), LONGEST_SOURCE);
const linesOf = (text: string) => text.split('\n').map(tidy);

/**
 * The changes of one edit, each judged against a diagnostic's line.
 *
 * @param echo what the editing tool printed, which may number the new lines.
 */
export function changesOf(edit: FileEdit, target: Target, echo: Map<number, string>): Change[] {
  if (edit.after === undefined) return [];
  if (edit.before === undefined) return rewritten(linesOf(edit.after), target);
  const { source, line_number } = target;
  const part = edit.before.trim();
  if (source && part && !part.includes('\n') && source !== part && source.includes(part)) {
    const after = tidy(
      source.replace(part, () => edit.after?.trim().replace(/\s*\n\s*/g, ' ') ?? ''),
    );
    return [{ before: source, after, on_line: true }];
  }

  const [old_lines, new_lines] = [linesOf(edit.before), linesOf(edit.after)];
  const removed = surplus(old_lines, new_lines);
  let added = surplus(new_lines, old_lines);
  const pointed =
    source ??
    (edit.line_number && line_number ? old_lines[line_number - edit.line_number] : undefined);
  const located = source !== undefined || edit.line_number !== undefined;

  const changes: Change[] = [];
  const pairs = (
    removed.length > MOST_LINES ? removed.filter((line) => line === pointed) : removed
  ).map((before) => {
    const after = closest(before, added);
    added = added.filter((line) => line !== after);
    return { before, after };
  });
  const unpaired = pairs.filter(({ after }) => after === undefined);
  const replaced =
    unpaired.length === 1 ? unpaired[0] : unpaired.find(({ before }) => before === pointed);
  if (replaced && added.length === 1) replaced.after = added.pop();

  for (const { before, after } of pairs) {
    // A line that gave way to unlike ones wasn't simply removed, and no one of them is its fix.
    if (after === undefined && added.length > 0) continue;
    const echoed =
      line_number !== undefined && after !== undefined && echo.get(line_number)?.includes(after);
    changes.push({
      before,
      after: after ?? '',
      on_line: located ? before === pointed : echoed || null,
    });
  }
  for (const after of added.slice(0, MOST_LINES)) {
    const above = pointed !== undefined && new_lines[new_lines.indexOf(after) + 1] === pointed;
    const inserted =
      part === '' && edit.line_number !== undefined && edit.line_number === line_number;
    changes.push({ before: '', after, on_line: located ? above || inserted : null });
  }
  return changes;
}

/** The distinct lines that stand more often in the first text. A fence or a brace may stand twice. */
function surplus(lines: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const line of lines) left.set(line, (left.get(line) ?? 0) + 1);
  for (const line of others) left.set(line, (left.get(line) ?? 0) - 1);
  return [...left].flatMap(([line, count]) => (line && count > 0 ? line : []));
}

/** What became of the line in a file that was written anew. */
function rewritten(lines: string[], { source, line_number = 0 }: Target): Change[] {
  const near = lines.slice(Math.max(line_number - MOST_LINES, 0), line_number + MOST_LINES);
  const kept = source === undefined ? -1 : lines.indexOf(source);
  if (source !== undefined && kept === -1) {
    const after = closest(source, near);
    return after === undefined ? [] : [{ before: source, after, on_line: true }];
  }
  const silencer = [lines[0] ?? '', ...near].find((line) => SUPPRESSION.test(line));
  if (silencer) return [{ before: '', after: silencer, on_line: null }];
  const after = lines[line_number - 1];
  return source === undefined && after ? [{ after, on_line: null }] : [];
}

function closest(line: string, candidates: string[]): string | undefined {
  const scored = candidates.slice(0, MOST_LINES * 10).map((text) => ({
    text,
    // A line that was only added to, as by a long comment, is still that line.
    score: text.includes(line) ? 1 : likeness(line, text),
  }));
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && best.score >= SAME_LINE ? best.text : undefined;
}
