import { isLine, linesOf } from '../../toolchains';

/**
 * What a person typed, of a text that an agent gives in their name: without the reminders that the
 * agent added, and empty if the agent wrote it all.
 */
export function typedByPerson(text: string): string {
  const own = linesOf('addition')
    .reduce((rest, row) => rest.replace(new RegExp(row, 'g'), ''), text)
    .trim();
  return isLine('boilerplate', own) ? '' : own;
}
