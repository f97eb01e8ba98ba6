import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER } from '@hardwon/core-types';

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

/** Replaces each folder where it stands whole: `/srv/app`, but not `/srv/apple` or `/old/srv/app`. */
export function concealFolders(text: string, folders: Folders): string {
  return placeholdersFor(folders).reduce((result, [folder, placeholder]) => {
    if (!result.includes(folder)) return result;
    const literal = folder.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    const whole = new RegExp(`(?<![\\p{L}\\d_.~}-])${literal}(?!\\.?[\\p{L}\\d_-])`, 'gu');
    return result.replace(whole, placeholder);
  }, text);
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
  const json = JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'string' ? change(part) : part,
  ) as string | undefined;
  return json === undefined ? value : (JSON.parse(json) as Value);
}
