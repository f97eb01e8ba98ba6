import { stripVTControlCharacters } from 'node:util';

/** The line under an error that says what to run next: `The index is stale → Run: tool rebuild`. */
export function formatFooter(hint: string | { command: string; description?: string }): string {
  const { command, description = '' } = typeof hint === 'string' ? { command: hint } : hint;
  return `${description} → Run: ${command}`.replace(/[\r\n]+/g, ' ').trim();
}

/** The command that a footer advises: the rest of its first line that holds `Run: `. */
export function readHint(footer: string): string | undefined {
  return /Run: (.*)/.exec(stripVTControlCharacters(footer))?.[1]?.trim() || undefined;
}

/** The first line of a program's output that is a footer. Without its arrow, `Dry Run: ` would be one. */
export function findFooter(output: string): string | undefined {
  return stripVTControlCharacters(output)
    .split('\n')
    .map((line) => line.trim())
    .find((line) => !line.startsWith('{') && /(?:^|(?:→|->) )Run: \S/.test(line));
}
