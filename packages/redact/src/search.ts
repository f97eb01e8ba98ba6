/** One search of one input. A secret that it finds by position may stand elsewhere with no sign. */
import type { JsonValue } from '@hardwon/core-types';
import { withVendorRules, type VendorRules } from './shape/secretlint';
import { REDACTED } from './span';

export interface Search {
  vendorRules: VendorRules;
  /** Told of each secret that is redacted. */
  found: (secret: string) => void;
}

/** Each costs one more pass over the input. */
const MOST_REMEMBERED = 20;
/** A word, such as the password `postgres`, or a short value has too many innocent uses. */
const DISTINCTIVE = /^(?=.{6,200}$).*[\d!@#$%^&*]/;

/** Runs `work`, then redacts its secrets where they are repeated, as when a program prints its argument. */
export function runSearch<Result extends JsonValue>(
  work: (search: Search) => Result,
): Promise<Result> {
  return withVendorRules((vendorRules) => {
    const secrets = new Set<string>();
    const found = (secret: string) => {
      if (secrets.size < MOST_REMEMBERED && DISTINCTIVE.test(secret)) secrets.add(secret);
    };
    const result = work({ vendorRules, found });
    if (secrets.size === 0) return result;
    const longestFirst = [...secrets].sort((a, b) => b.length - a.length);
    return mapText(result, (text) => longestFirst.reduce(redactRepeats, text)) as Result;
  });
}

/** The last letter of an escaped line break or a colour code is no part of the next word. */
const WORD_BEFORE = /[A-Za-z\d]$(?<!\\[nrt]|[\d[][mK])/;
const WORD_AFTER = /[A-Za-z\d]/;

function redactRepeats(text: string, secret: string): string {
  return text.replaceAll(secret, (_, at: number) =>
    WORD_BEFORE.test(text.slice(Math.max(0, at - 2), at)) ||
    WORD_AFTER.test(text.charAt(at + secret.length))
      ? secret
      : REDACTED,
  );
}

function mapText(value: JsonValue, change: (text: string) => string): JsonValue {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapText(item, change));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapText(item, change)]),
  );
}
