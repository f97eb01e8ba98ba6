/** Text goes into an issue only as code, where it can't mention, link or format anything. */

function backticks(text: string, fewest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(fewest, longest + 1));
}

export function fence(text: string): string {
  const mark = backticks(text, 3);
  return `${mark}text\n${text}\n${mark}`;
}

/** A value that follows a label: a code span or, for several lines, an indented fence. */
export function formatValue(value: string): string {
  if (value.includes('\n')) return `\n${fence(value).replace(/^/gm, '  ')}`;
  const mark = backticks(value, 1);
  const pad = /^[` ]|[` ]$/.test(value) ? ' ' : '';
  return ` ${mark}${pad}${value}${pad}${mark}`;
}

/** Undoes `formatValue`. The crate's values, bare or in one pair of backticks, are read too. */
export function parseValue(written: string): string {
  const block = /^\n {2}(`{3,})text\n(.*)\n {2}\1$/s.exec(written.trimEnd())?.[2];
  if (block !== undefined) return block.replace(/^ {1,2}/gm, '');
  const text = written.trim();
  const mark = /^`*/.exec(text)?.[0] ?? '';
  if (mark === '' || text.length < 2 * mark.length || !text.endsWith(mark)) return text;
  return text.slice(mark.length, -mark.length).replace(/^ (.*) $/s, '$1');
}

/** The lines of a page, in runs that are prose or one fenced block each. */
export function splitFences(lines: string[]): { fenced: boolean; lines: string[] }[] {
  const parts = [{ fenced: false, lines: [] as string[] }];
  let open: string | undefined;
  for (const line of lines) {
    const mark = /^`{3,}/.exec(line)?.[0];
    const closes = open !== undefined && mark === line.trimEnd() && mark.length >= open.length;
    if (closes || (open === undefined && mark !== undefined)) {
      open = closes ? undefined : mark;
      parts.push({ fenced: !closes, lines: [] });
    } else parts.at(-1)?.lines.push(line);
  }
  return parts;
}
