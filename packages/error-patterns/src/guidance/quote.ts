import { oneLine } from '../model/phrasing';

/** Agents wrap context in tags, which a closing tag or a chat marker in it would seem to end. */
const withoutTags = (text: string) => text.replace(/<(?=[/|])/g, '\\u003c');

/** Stored text in JSON quotes on one line, where it can't pose as anything else. */
export const quote = (text: string, longest: number) =>
  withoutTags(JSON.stringify(oneLine(text, longest)));

/** A sentence of ours, whose stored text is in code spans. If it is cut inside one, that is closed. */
export function sentence(text: string, longest: number): string {
  const line = withoutTags(oneLine(text, longest));
  return line.split('`').length % 2 === 0 ? `${line}\`` : line;
}
