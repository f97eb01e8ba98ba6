/** What all text goes through before it is stored: secrets out, then folders to placeholders. */
import { ValidationError, type JsonValue } from '@hardwon/core-types';
import { redactJson } from '@hardwon/redact';
import { concealFolders, mapStrings, type Folders } from './folders';

/** An app's own redactor. It returns the value in the same shape, with its private parts replaced. */
export type AppRedactor = (value: JsonValue) => JsonValue | Promise<JsonValue>;

export async function scrubJson<Value extends JsonValue>(
  value: Value,
  folders: Folders,
  redactor: AppRedactor = (clean) => clean,
): Promise<Value> {
  const clean = await redactor(await redactJson(value));
  if (typeof value === 'object' ? typeof clean !== 'object' : clean === undefined)
    throw new ValidationError('redactor', 'must return the value that it is given, redacted');
  return mapStrings(clean, (text) => concealFolders(text, folders)) as Value;
}
