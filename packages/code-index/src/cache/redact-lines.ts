import { redact, REDACTED } from '@hardwon/redact';

/** What to show in place of each line that holds a secret, by the line's place. */
export type RedactedLines = [place: number, line: string][];

/** Kept in the index, so that a search need not redact what it reads. */
export async function findRedactedLines(text: string): Promise<RedactedLines> {
  const redacted = await redact(text);
  if (redacted === text) return [];
  const lines = text.split('\n');
  let shown = redacted.split('\n');
  if (shown.length !== lines.length) shown = restoreBreaks(text, redacted).split('\n');
  return [...shown.entries()].filter(([place, line]) => line !== lines[place]);
}

export function applyRedactedLines(text: string, redacted: RedactedLines): string {
  if (redacted.length === 0) return text;
  const lines = text.split('\n');
  for (const [place, line] of redacted) lines[place] = line;
  return lines.join('\n');
}

/** Gives back the line breaks that were inside secrets, so that later lines keep their numbers. */
function restoreBreaks(text: string, redacted: string): string {
  const [first = '', ...rest] = redacted.split(REDACTED);
  let end = first.length;
  const restored = rest.map((kept, place) => {
    const start = place === rest.length - 1 ? text.length - kept.length : text.indexOf(kept, end);
    const breaks = text.slice(end, start).replace(/[^\n]/g, '');
    end = start + kept.length;
    return breaks + kept;
  });
  return [first, ...restored].join(REDACTED);
}
