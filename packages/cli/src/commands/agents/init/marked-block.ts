import { HardwonError } from '@hardwon/core-types';

/** The two lines between which a file's text is ours. */
export interface Markers {
  start: string;
  end: string;
}

/**
 * The text with our block set to `content`, or without it if that is undefined. A new block goes at
 * the end, after one line break, so that removing it gives back the same bytes.
 */
export function withBlock(
  text: string,
  name: string,
  { start, end }: Markers,
  content: string | undefined,
): string {
  const from = text.indexOf(start);
  const to = text.indexOf(end, from);
  if (from >= 0 && to < 0) {
    const line = text.slice(0, from).split('\n').length;
    throw new HardwonError(
      'settings',
      `${name}, line ${line}: this block has no closing "${end}".`,
    );
  }

  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const block = content && [start, content, end].join('\n').replaceAll('\n', eol);
  if (from < 0) return block ? `${text}${text && eol}${block}${eol}` : text;

  const [before, after] = [text.slice(0, from), text.slice(to + end.length)];
  if (block) return before + block + after;
  const rest = after.replace(/^\r?\n/, '');
  return rest === '' ? before.replace(/\r?\n$/, '') : before + rest;
}

export function readBlock(text: string, { start, end }: Markers): string | undefined {
  return text.split(start)[1]?.split(end)[0];
}
