import { ValidationError, type JsonValue } from '@hardwon/core-types';
import { redactWords } from './argv';
import { redactValue } from './json';
import { runSearch } from './search';
import { redactText } from './text';

/**
 * Replaces each secret in the text with `REDACTED`, and changes nothing else.
 *
 * @param options.keep_lines leaves the line breaks of a secret that has several lines, so that the
 *   lines after it keep their numbers.
 */
export async function redact(text: string, options?: { keep_lines?: boolean }): Promise<string> {
  if (typeof text !== 'string') throw new ValidationError('text', 'must be text');
  return runSearch((search) => redactText(text, { ...search, keep_lines: options?.keep_lines }));
}

/**
 * A copy of the value with its strings and keys redacted. A key such as `password` marks its value
 * as a secret, and a list of strings that is called `argv`, or has a flag in it, is read as one.
 * A `command` or `argv` such as `printenv DB_PASSWORD` marks the `output` beside it.
 */
export async function redactJson(value: JsonValue): Promise<JsonValue> {
  return runSearch((search) => redactValue(value, search));
}

/** Redacts a program's arguments, in which a flag marks the word after it. The length is kept. */
export async function redactArgv(argv: readonly string[]): Promise<string[]> {
  if (!Array.isArray(argv) || argv.some((word) => typeof word !== 'string')) {
    throw new ValidationError('argv', 'must be a list of text');
  }
  return runSearch((search) => redactWords(argv, search));
}
