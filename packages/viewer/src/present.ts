import { stripVTControlCharacters } from 'node:util';
import { cutMiddle, HOME_PLACEHOLDER, PROJECT_PLACEHOLDER } from '@hardwon/core-types';

/** Wider than a row of the tree on a large screen. */
const LONGEST_SUMMARY = 200;
/** Controls other than white space, and the marks that would reorder text on screen. */
const INVISIBLE = /[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]/gu;

/** An id is shown as it is, since links and commands name it. */
export const isIdField = (field: string): boolean => /(^|_)(ids?|by)$/.test(field);

/** Stored text as a reader should see it. Past `longest`, it says how much of its middle was cut. */
export function present(field: string, stored: string, longest: number): string {
  const text = stripVTControlCharacters(stored)
    .replaceAll(PROJECT_PLACEHOLDER, '.')
    .replaceAll(HOME_PLACEHOLDER, '~')
    .replace(INVISIBLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return (field === 'summary' ? summarize(text) : cutMiddle(text, longest)).toWellFormed();
}

function summarize(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return line.length <= LONGEST_SUMMARY ? line : `${line.slice(0, LONGEST_SUMMARY)}…`;
}

/** A view as JSON, with each string replaced. The items of a list count as the list's field. */
export function serialize(
  view: unknown,
  replace: (field: string, text: string) => unknown,
): string {
  return JSON.stringify(view, function (this: unknown, field, value: unknown) {
    if (Array.isArray(this)) return value;
    const visit = (item: unknown) => (typeof item === 'string' ? replace(field, item) : item);
    return Array.isArray(value) ? value.map(visit) : visit(value);
  });
}
