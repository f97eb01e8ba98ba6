/**
 * Puts `standIn` wherever the text names the folder whole: `/srv/app`, but not `/srv/apple` or
 * `/old/srv/app`. It sees through colour codes and escaped text. The root folder is left alone.
 */
export function hideFolder(text: string, folder: string, standIn: string): string {
  const segments = folder.replace(/[\\/]$/, '').split(/[\\/]/);
  const last = segments.at(-1);
  if (!last || !text.includes(last)) return text;

  const literal = segments
    .map((segment) => segment.replace(/[$()*+.?[\]^{|}]/g, '\\$&'))
    .join(String.raw`(?:\\?/|\\{1,2})`);
  const start = String.raw`(?<![\p{L}\d_.~}-](?<!\\[nrt]|\[[\d;]{0,32}m|(?:^|\s)-[A-Za-z]))`;
  const whole = new RegExp(String.raw`${start}${literal}(?!\.?[\p{L}\d_-])`, 'gu');
  return text.replace(whole, () => standIn);
}
