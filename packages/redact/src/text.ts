import { findThroughColour, hasColour } from './colour';
import { isCrowded, LINE_FINDERS } from './crowded';
import { findPipedSecrets } from './position/input';
import { findNamedSecrets } from './position/named';
import { findOptionSecrets } from './position/options';
import { findPlacedSecrets } from './position/syntax';
import type { Search } from './search';
import { findPrivateKeys } from './shape/private-key';
import { findTokens } from './shape/tokens';
import { redactSpans } from './span';

/** Most keys and many values are one word, too short for a token. */
const SHORT_WORD = /^[\w./-]{0,18}$/;
/** Redacting one secret can lay bare the position of another. Real text needs two rounds. */
const MOST_ROUNDS = 4;

export function redactText(original: string, search: Search): string {
  if (SHORT_WORD.test(original)) return original;
  const { vendorRules, found, keep_lines, is_command } = search;
  const tokens = (plain: string) => findTokens(plain, vendorRules);
  let crowded: boolean | undefined;
  const secrets = (plain: string) => {
    crowded ??= isCrowded(plain);
    if (crowded) return findPrivateKeys(plain);
    return tokens(plain).concat(
      findPrivateKeys(plain),
      findNamedSecrets(plain, is_command),
      findPlacedSecrets(plain),
      findOptionSecrets(plain),
      findPipedSecrets(plain),
    );
  };

  let text = original;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const isColoured = hasColour(text);
    const spans = isColoured ? findThroughColour(text, '', secrets) : secrets(text);
    if (crowded) {
      return [...LINE_FINDERS, tokens].reduce(
        (rest, find) => redactSpans(rest, findThroughColour(rest, '', find), keep_lines),
        redactSpans(text, spans, keep_lines),
      );
    }
    // A change of colour also parts two words.
    const all = isColoured ? spans.concat(findThroughColour(text, ' ', tokens)) : spans;
    const redacted = all.length === 0 ? text : redactSpans(text, all, keep_lines);
    if (redacted === text) break;
    for (const { start, end } of spans) found(text.slice(start, end));
    text = redacted;
  }
  return text;
}
