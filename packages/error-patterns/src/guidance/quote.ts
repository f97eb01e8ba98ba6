import { stripAnsi } from '@hardwon/core-types';
import { clip } from '../model/phrasing';

/** Text in JSON quotes on one line, so that it can't pose as anything else. */
export function quote(text: string, longest: number): string {
  const line = stripAnsi(text.slice(0, longest * 10))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    // Invisible characters can reorder or hide text; the two joiners belong to ordinary writing.
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '')
    .trim();
  // Agents wrap context in tags, which a closing tag or a chat marker in it would seem to end.
  return JSON.stringify(clip(line, longest)).replace(/<(?=[/|])/g, '\\u003c');
}
