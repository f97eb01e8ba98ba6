import type { JsonValue } from '@hardwon/core-types';
import { count } from '../../output/layout';
import { printable } from '../../output/printable';

/** The end of a conversation is what a decision answers, so more of the end is kept. */
const [HEAD_LINES, TAIL_LINES] = [8, 24];
const LINE_WIDTH = 300;

/** A value as lines of text. Unless `full`, a long one is cut, and says where and by how much. */
export function excerpt(value: JsonValue, full = false): string[] {
  if (value === null) return [];
  const lines = printable(typeof value === 'string' ? value : JSON.stringify(value, null, 2)).split(
    '\n',
  );
  if (full) return lines;

  const skipped = lines.length - HEAD_LINES - TAIL_LINES;
  if (skipped > 1)
    lines.splice(HEAD_LINES, skipped, `… ${count(skipped, 'line')} left out; see --full`);
  return lines.map((line) =>
    line.length <= LINE_WIDTH
      ? line
      : `${line.slice(0, LINE_WIDTH).toWellFormed()}… (${count(line.length - LINE_WIDTH, 'more character')}; see --full)`,
  );
}
