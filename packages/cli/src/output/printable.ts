import { stripVTControlCharacters } from 'node:util';

/** Controls other than tab and newline, and the marks that reorder text on screen. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that can't move the cursor, retitle the window or disguise itself on a terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(UNPRINTABLE, '');
}

/** JSON with the same property: what `JSON.stringify` leaves raw is escaped, not dropped. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
