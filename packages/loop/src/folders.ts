import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER } from '@hardwon/core-types';
import { hideFolder } from '@hardwon/redact';

/** The folders that differ from one machine to the next, and so are stored as placeholders. */
export interface Folders {
  root?: string;
  home?: string;
}

/** The project comes first, since it is usually inside the home folder. */
function placeholdersFor({ root, home }: Folders): [folder: string, placeholder: string][] {
  const pairs: [string, string][] = [
    [withoutTrailingSlash(root), PROJECT_PLACEHOLDER],
    [withoutTrailingSlash(home), HOME_PLACEHOLDER],
  ];
  return pairs.filter(([folder]) => folder !== '');
}

function withoutTrailingSlash(folder = ''): string {
  return folder.replace(/[\\/]$/, '');
}

export function concealFolders(text: string, folders: Folders): string {
  return placeholdersFor(folders).reduce((result, pair) => hideFolder(result, ...pair), text);
}

/** Puts this machine's folders in place of the placeholders in stored text. */
export function restoreFolders(text: string, folders: Folders): string {
  return placeholdersFor(folders).reduce(
    (result, [folder, placeholder]) => result.replaceAll(placeholder, () => folder),
    text,
  );
}

/** A copy of plain JSON data, with `change` applied to each string in it. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as Value;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, mapStrings(item, change)])) as Value;
}
