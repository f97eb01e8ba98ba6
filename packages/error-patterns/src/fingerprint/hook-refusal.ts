import { linesOf } from '../toolchains';
import { firstMatch } from '../toolchains/finding';
import type { Cause } from './cause';
import { withoutVolatile } from './particulars';

const OPENING_CHARACTERS = 1000;

/** The reason that one of the project's own hooks gave for refusing a call, if one did. */
export function hookRefusal(output: string): Cause | undefined {
  const opening = [
    output
      .slice(0, OPENING_CHARACTERS)
      .replace(/<\/?tool_use_error>/g, '')
      .trim(),
  ];
  const line = linesOf('hook')
    .map((row) => firstMatch(opening, row)?.groups?.reason)
    .find(Boolean)
    ?.trim();
  if (!line || /^\W*hardwon\b|^No stderr output/i.test(line)) return undefined;
  // The same reason may name another file each time.
  const signature = withoutVolatile(line.replace(/\S*(?:\/\S+|\w\.\w+)/g, '_'));
  return { kind: 'hook', signature, line, category: 'other' };
}
