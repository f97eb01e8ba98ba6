/** One search of one input, which may hold many texts. */
import type { JsonValue } from '@hardwon/core-types';
import { KnownSecrets } from './repeats';
import { withVendorRules, type VendorRules } from './shape/secretlint';
import { REDACTED } from './span';

export interface Search {
  vendorRules: VendorRules;
  /** Told of each secret that is redacted. */
  found: (secret: string) => void;
  /** The line breaks within a secret stay, after its marker. */
  keep_lines?: boolean;
  /** The text is a command line, in which a value ends at a space. */
  is_command?: boolean;
}

/** Runs `work`, then redacts its secrets wherever else they stand. */
export function runSearch<Result extends JsonValue>(
  work: (search: Search) => Result,
): Promise<Result> {
  return withVendorRules((vendorRules) => {
    const known = new KnownSecrets();
    const result = work({ vendorRules, found: (secret) => known.add(secret) });
    const { pattern } = known;
    if (pattern === undefined) return result;
    return mapText(result, (text) => text.replace(pattern, REDACTED)) as Result;
  });
}

export function mapText(value: JsonValue, change: (text: string) => string): JsonValue {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapText(item, change));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapText(item, change)]),
  );
}
