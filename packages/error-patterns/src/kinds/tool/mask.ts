import { isErrorWord } from './error-words';
import { listedChoices } from './tool-error';
import type { Arguments, Value } from './values';

const MASK = '…';
const TOKEN = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_@.+/:'’-]*[\p{L}\p{M}\p{N}])?/gu;
const QUOTED = /(?<![\p{L}\p{N}])(["'`])(.{0,200}?)\1(?![\p{L}\p{N}])|“(.{0,200}?)”/gu;
/** A status, or a limit that is a round number, is the same for everyone. */
const PUBLIC_NUMBER =
  /(?:(?:HTTP|status|code|error) [1-5]\d\d|(?:at most|at least|max(?:imum)?|min(?:imum)?|[<>]=?)(?: is| of)? ?\d0*)$/i;

/** The text in a JSON Schema, as words and as whole values, with the names of its properties. */
function namedBy(schema: unknown, depth = 0): string[] {
  if (typeof schema === 'string') return [schema, ...(schema.match(TOKEN) ?? [])];
  if (typeof schema === 'number') return [String(schema)];
  if (typeof schema !== 'object' || schema === null || depth > 12) return [];
  return Object.entries(schema).flatMap(([key, part]) => [
    ...(Array.isArray(schema) ? [] : [key]),
    ...namedBy(part, depth + 1),
  ]);
}

/** Knows which words about one call of a tool belong to no user, and masks the rest. */
export class Masker {
  readonly #schema: Set<string>;
  readonly #choices: Set<string>;

  constructor(
    private readonly tool: string,
    readonly error: string,
    schema: unknown,
  ) {
    this.#schema = new Set(namedBy(schema));
    this.#choices = new Set(listedChoices(error));
  }

  /** Whether the tool's schema or a list of valid choices names the value. */
  isNamed(value: Value): boolean {
    return this.#choices.has(String(value)) || this.#schema.has(String(value));
  }

  /** Whether the schema or the error shows the prefix on something other than this value. */
  showsPrefix(prefix: string, value: string): boolean {
    return [...this.#schema, this.error].some((text) =>
      text.replaceAll(value, '').includes(prefix),
    );
  }

  /** An argument's name. Below the top, a key may be a user's data, as in a map of names. */
  name(dotted: string): string {
    const shown = dotted.split('.').map((key, depth) => {
      if (/^\d+$/.test(key) && depth > 0) return '[]';
      const is_plain =
        depth === 0
          ? /^[-$\w]{1,40}$/.test(key) && !/\d{3}/.test(key)
          : key.split(/_|(?=[A-Z])/).every(isErrorWord);
      return is_plain || this.#schema.has(key) ? key : MASK;
    });
    return shown.join('.').replaceAll('.[]', '[]');
  }

  /** The error without the call's values, or anything with a long number or an `@` in it. */
  withoutValues(given: Arguments): string {
    const values = Object.values(given)
      .filter((value) => typeof value !== 'boolean' && !this.isNamed(value))
      .map((value) => String(value).replace(/…$/, '').replace(/\s+/g, ' ').trim())
      .filter((value) => value !== '')
      .sort((a, b) => b.length - a.length);
    const literal = (value: string) => value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    return values
      .reduce(
        (text, value) =>
          text.replace(
            new RegExp(`(?<![\\p{L}\\p{N}]-?)${literal(value)}(?!-?[\\p{L}\\p{N}])`, 'giu'),
            MASK,
          ),
        this.error,
      )
      .replace(TOKEN, (token) => (/@|\d{4}/.test(token) && !this.isNamed(token) ? MASK : token));
  }

  /** The error with only the words that are known to be no one's. */
  mask(given: Arguments): string {
    const names = Object.keys(given).flatMap((dotted) => [
      this.name(dotted),
      ...this.name(dotted).split('.'),
    ]);
    const isKnown = (word: string) =>
      word === this.tool || names.includes(word) || this.isNamed(word);
    const keepToken = (token: string, at: number, text: string) => {
      const before = text.slice(Math.max(at - 30, 0), at);
      // A capital within a sentence marks a name, even one that is also a word.
      const is_name = /^\p{Lu}\p{Ll}/u.test(token) && /[\p{L}…,] $/u.test(before);
      const is_word = !is_name && token.split(/[-_/:]/).every(isErrorWord);
      return is_word || isKnown(token) || PUBLIC_NUMBER.test(before + token) ? token : MASK;
    };
    return this.withoutValues(given)
      .replace(QUOTED, (whole, _quote, plain?: string, curly?: string) => {
        const inside = plain ?? curly ?? '';
        return isKnown(inside) || /^(?:string|number|integer|boolean|array|object)$/.test(inside)
          ? whole
          : MASK;
      })
      .replace(TOKEN, keepToken)
      .replace(/[^\p{L}\p{N}\x20-\x7e…’]/gu, '')
      .replace(/[<([{]…[>)\]}]/g, MASK)
      .replace(/…(?:[^\p{L}\p{N}]*…)+/gu, MASK)
      .replace(/ +/g, ' ')
      .trim();
  }
}
