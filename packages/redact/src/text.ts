import { findThroughColour } from './colour';
import { findNamedSecrets } from './position/named';
import { findOptionSecrets } from './position/options';
import { findPlacedSecrets } from './position/syntax';
import type { Search } from './search';
import { findPrivateKeys } from './shape/private-key';
import { findTokens } from './shape/tokens';
import { redactSpans } from './span';

/** `pw=` and a value: no rule matches anything shorter. */
const SHORTEST_MATCH = 6;
/** Redacting one secret can lay bare the position of another. Real text needs two rounds. */
const MOST_ROUNDS = 4;

export function redactText(original: string, { vendorRules, found }: Search): string {
  let text = original;
  for (let round = 0; round < MOST_ROUNDS && text.length >= SHORTEST_MATCH; round++) {
    const spans = findThroughColour(text, '', (plain) => [
      ...findTokens(plain, vendorRules),
      ...findPrivateKeys(plain),
      ...findNamedSecrets(plain),
      ...findPlacedSecrets(plain),
      ...findOptionSecrets(plain),
    ]);
    // A change of colour also parts two words.
    const coloured = findThroughColour(text, ' ', (parted) =>
      parted === text ? [] : findTokens(parted, vendorRules),
    );
    const redacted = redactSpans(text, [...spans, ...coloured]);
    if (redacted === text) break;
    for (const { start, end } of spans) found(text.slice(start, end));
    text = redacted;
  }
  return text;
}
