// A line takes some 15 µs to read, so these keep any output to about a tenth of a second.
const LINES_AT_EACH_END = 2000;
const LINES_BETWEEN = 4000;

/** Far cheaper than the formats, and true of nearly every line that one of them ranks high. */
const ALARM =
  /err|fail|fatal|exception|panic|not |n't |no (?:such|module|rule)|denied|missing|unknown|invalid|:\d+:\d/i;
/** Formats look this far around a line, for its stack, its place or its file's name. */
const SURROUNDING_LINES = 6;

/**
 * The lines that are worth reading. Of a very long output, those are both ends, and between them
 * the alarming lines with their surroundings, less any that repeat one with other numbers.
 */
export function excerpt(lines: string[]): string[] {
  if (lines.length <= 2 * LINES_AT_EACH_END + LINES_BETWEEN) return lines;
  const middle = lines.slice(LINES_AT_EACH_END, -LINES_AT_EACH_END);
  const seen = new Set<string>();
  const kept: string[] = [];
  let end = 0;
  for (let at = 0; at < middle.length && kept.length < LINES_BETWEEN; at++) {
    const line = middle[at] ?? '';
    if (!ALARM.test(line)) continue;
    const shape = line.replace(/\d+/g, '0');
    if (seen.has(shape)) continue;
    seen.add(shape);
    const start = Math.max(at - SURROUNDING_LINES, end);
    end = at + 1 + SURROUNDING_LINES;
    kept.push(...middle.slice(start, end));
  }
  return [...lines.slice(0, LINES_AT_EACH_END), ...kept, ...lines.slice(-LINES_AT_EACH_END)];
}
