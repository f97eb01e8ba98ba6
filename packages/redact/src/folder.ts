/**
 * Puts `standIn` wherever the text names the folder whole: `/srv/app`, but not `/srv/apple` or
 * `/old/srv/app`. It sees through colour codes and escaped text. The root folder is left alone.
 */
export function hideFolder(text: string, folder: string, standIn: string): string {
  const segments = folder.replace(/[\\/]$/, '').split(/[\\/]/);
  const last = segments.at(-1);
  if (!last || !text.includes(last)) return text;
  if (text === folder) return standIn;

  const literal = segments
    .map((segment) => segment.replace(/[$()*+.?[\]^{|}]/g, '\\$&'))
    .join(String.raw`(?:\\?/|\\{1,2})`);
  // The class of all letters takes longer to compile than most texts take to search.
  const letter = /^[\0-~]*$/.test(text) ? 'A-Za-z' : String.raw`\p{L}`;
  const start = String.raw`(?<![${letter}\d_.~}-](?<!\\[nrt]|\[[\d;]{0,32}m|(?:^|\s)-[A-Za-z]))`;
  const whole = new RegExp(String.raw`${start}${literal}(?!\.?[${letter}\d_-])`, 'gu');
  return text.replace(whole, () => standIn);
}
