import { isSecretLiteral } from './position/literal';
import { secrecyOfArgument } from './position/name';
import { findSecretArguments } from './position/options';
import type { Search } from './search';
import { REDACTED } from './span';
import { redactText } from './text';

/** In an argv, a value runs to the end of its word, whatever spaces or quotes it holds. */
export function redactWords(words: readonly string[], given: Search): string[] {
  const search = { ...given, is_command: true };
  const offsets = new Map(findSecretArguments(words).map(({ index, offset }) => [index, offset]));
  return words.map((word, index) => {
    const offset =
      offsets.get(index) ?? startOfNamedSecret(word, words[index - 1] ?? '', words[index - 2]);
    if (offset === undefined) return redactText(word, search);
    search.found(word.slice(offset));
    return redactText(word.slice(0, offset) + REDACTED, search);
  });
}

function startOfNamedSecret(word: string, previous: string, earlier?: string): number | undefined {
  // npm config set _authToken …
  if (earlier === 'set' && isSecret(previous, word)) return 0;
  if (/^--?[\w.-]+$/.test(previous) && !/^--|^-\w$/.test(word) && isSecret(previous, word))
    return 0;
  const name = /^(?:-[\w.-]{1,80}|[A-Z\d_]{1,80})(?==)/.exec(word)?.[0];
  return name !== undefined && isSecret(name, word.slice(name.length + 1))
    ? name.length + 1
    : undefined;
}

function isSecret(name: string, value: string): boolean {
  const secrecy = secrecyOfArgument(name);
  return secrecy !== undefined && isSecretLiteral(value, secrecy);
}
