import { isLine, linesOf } from '../toolchains';
import type { Cause } from './cause';
import { withoutVolatile } from './particulars';

const OPENING_CHARACTERS = 1000;
const STATES_A_RULE =
  /\b(?:must|should|do not|don't|never|not allowed|forbidden|protected|blocked|refus\w+|requires?)\b/i;

const openingOf = (output: string) =>
  output
    .slice(0, OPENING_CHARACTERS)
    .replace(/<\/?tool_use_error>/g, '')
    .trim();

/** The reason that one of the project's own hooks gave for refusing a call, if one did. */
export function hookRefusal(output: string): Cause | undefined {
  const reasons = linesOf('hook').map((row) => row.exec(openingOf(output))?.groups?.reason);
  return asCause(reasons.find(Boolean)?.trim());
}

/**
 * Some agents give a hook's reason as the tool's own error. That of an edit is taken for a hook's
 * if it states a rule, and is about nothing that editing tools themselves complain of.
 */
export function unmarkedRefusal(output: string): Cause | undefined {
  const [line = ''] = openingOf(output).split(/\r?\n/, 1);
  const is_rule = STATES_A_RULE.test(line) && !isLine('edit_tool', line);
  return is_rule ? asCause(line.replace(/^Error: /, '')) : undefined;
}

function asCause(line: string | undefined): Cause | undefined {
  if (!line || /^\W*hardwon\b|^No stderr output/i.test(line)) return undefined;
  // The same reason may name another file each time.
  const signature = withoutVolatile(line.replace(/\S*(?:\/\S+|\w\.\w+)/g, '_'));
  return { kind: 'hook', signature, line, category: 'other' };
}
