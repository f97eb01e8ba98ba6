import { stripAnsi } from '@hardwon/core-types';

/** At most `length` characters, ending in an ellipsis if any were cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

/** "1 plan", "3 plans". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** The text on one line of at most `length` characters, with nothing in it that can't be seen. */
export function oneLine(text: string, length: number): string {
  const line = stripAnsi(text.slice(0, length * 10))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    // Invisible characters can reorder or hide text; the two joiners belong to ordinary writing.
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '');
  return clip(line.trim(), length);
}

const LONGEST_SPAN = 140;

/** Recorded text for a sentence of ours. A backtick in it becomes a look-alike, so it can't get out. */
export const codeSpan = (text: string) => `\`${oneLine(text, LONGEST_SPAN).replaceAll('`', 'ˋ')}\``;
