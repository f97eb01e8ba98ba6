import { stripAnsi } from '@hardwon/core-types';
import type { Cause } from '../../fingerprint';
import { tidy } from './changes';

/** `  12→code` and `  12\tcode` from a tool that reads files, `12 | code` from a compiler. */
const NUMBERED = /^[ >]{0,8}(\d{1,7})(?:→|\t|:| \|)(.*)$/;
const CARETS = /^[\s|]*[\^~]+[\^~\s]*$/;
/** How far below its message a compiler shows the line. */
const EXCERPT_LENGTH = 600;

/** The lines of a file that a tool printed with their numbers. */
export function numberedLines(output: string): Map<number, string> {
  const lines = new Map<number, string>();
  for (const line of output.split(/\r?\n/)) {
    const [, number, text = ''] = NUMBERED.exec(line) ?? [];
    if (number !== undefined && !lines.has(Number(number))) lines.set(Number(number), tidy(text));
  }
  return lines;
}

/** The text of a diagnostic's line, if the checker quoted it under its message. */
export function quotedLine(output: string, { line, line_number }: Cause): string | undefined {
  const at = output.indexOf(line);
  if (at === -1 || line_number === undefined) return undefined;
  const excerpt = stripAnsi(output.slice(at + line.length, at + line.length + EXCERPT_LENGTH));
  const [, ...below] = excerpt.split(/\r?\n/, 7);
  const gutter = new RegExp(`^[ >]*${line_number} \\|(.*)`);
  const framed = below.map((text) => gutter.exec(text)?.[1]).find(Boolean);
  const underlined = CARETS.test(below[1] ?? '') ? below[0] : undefined;
  return tidy(framed ?? underlined ?? '') || undefined;
}
