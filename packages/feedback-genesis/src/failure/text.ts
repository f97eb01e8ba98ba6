import { stripVTControlCharacters } from 'node:util';

/** Output as a person would read it: no colour, no control characters, and one kind of line break. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\ufeff\u202a-\u202e\u2066-\u2069]/gu, '')
    .toWellFormed();
}
