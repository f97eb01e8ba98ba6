/** What all text goes through before it is stored: secrets out, then folders to placeholders. */
import type { JsonValue } from '@hardwon/core-types';
import { redact, redactJson } from '@hardwon/redact';
import { concealFolders, mapStrings, type Folders } from './folders';

export async function redactText(text: string, folders: Folders): Promise<string> {
  return concealFolders(await redact(text), folders);
}

export async function scrubJson(value: JsonValue, folders: Folders): Promise<JsonValue> {
  return mapStrings(await redactJson(value), (text) => concealFolders(text, folders));
}
