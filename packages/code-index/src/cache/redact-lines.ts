import { redact } from '@hardwon/redact';

/** What to show in place of each line that holds a secret, by the line's place. */
export type RedactedLines = [place: number, line: string][];

/** Kept in the index, so that a search need not redact what it reads. */
export async function findRedactedLines(text: string): Promise<RedactedLines> {
  const redacted = await redact(text, { keep_lines: true });
  if (redacted === text) return [];
  const lines = text.split('\n');
  return [...redacted.split('\n').entries()].filter(([place, line]) => line !== lines[place]);
}

export function applyRedactedLines(text: string, redacted: RedactedLines): string {
  if (redacted.length === 0) return text;
  const lines = text.split('\n');
  for (const [place, line] of redacted) lines[place] = line;
  return lines.join('\n');
}
