import { stripVTControlCharacters } from 'node:util';

/** Output as a person would read it: no colour, no control characters, and one kind of line break. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\ufeff\u202a-\u202e\u2066-\u2069]/gu, '')
    .toWellFormed();
}

/** Room for the notice that `cutMiddle` leaves. */
const NOTICE_LENGTH = 40;

/**
 * Keeps both ends of a long text, where tools state their errors, and says how much was cut.
 * Redact first: half a secret is no longer recognised.
 */
export function cutMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.max(0, Math.floor((limit - NOTICE_LENGTH) / 2));
  const notice = `\n[… ${text.length - 2 * half} characters cut …]\n`;
  return (text.slice(0, half) + notice + text.slice(text.length - half)).toWellFormed();
}
