/**
 * Puts `standIn` wherever the text names the folder whole: `/srv/app`, but not `/srv/apple` or
 * `/old/srv/app`. It sees through colour codes and escaped text. The root folder is left alone.
 */
export function hideFolder(text: string, folder: string, standIn: string): string {
  const segments = folder.replace(/[\\/]$/, '').split(/[\\/]/);
  const last = segments.at(-1);
  if (!last || !text.includes(last)) return text;
  if (text === folder) return standIn;

  // The class of all letters takes longer to compile than most texts take to search.
  const letter = /[^\0-~]/.test(text) ? String.raw`\p{L}` : 'A-Za-z';
  const key = `${letter} ${folder}`;
  if (patterns.size > MOST_PATTERNS) patterns.clear();
  const whole = patterns.get(key) ?? wholeFolder(segments, letter);
  patterns.set(key, whole);
  return text.replace(whole, () => standIn);
}

const MOST_PATTERNS = 64;
const patterns = new Map<string, RegExp>();

function wholeFolder(segments: string[], letter: string): RegExp {
  const literal = segments
    .map((segment) => segment.replace(/[$()*+.?[\]^{|}]/g, '\\$&'))
    .join(String.raw`(?:\\?/|\\{1,2})`);
  const start = String.raw`(?<![${letter}\d_.~}-](?<!\\[nrt]|\[[\d;]{0,32}m|(?:^|\s)-[A-Za-z]))`;
  return new RegExp(String.raw`${start}${literal}(?!\.?[${letter}\d_-])`, 'gu');
}
