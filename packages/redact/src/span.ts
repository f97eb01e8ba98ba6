/** What stands where a secret was. */
export const REDACTED = '[REDACTED]';

/** A stretch of text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Replaces each span with the marker. Spans that touch or overlap share one. */
export function redactSpans(text: string, spans: Span[], keep_lines = false): string {
  let redacted = '';
  let copied = -1;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start > copied) redacted += text.slice(Math.max(copied, 0), start) + REDACTED;
    if (keep_lines) redacted += text.slice(Math.max(start, copied), end).replace(/[^\r\n]+/g, '');
    copied = Math.max(copied, end);
  }
  return redacted + text.slice(Math.max(copied, 0));
}

/** Where the `secret` group of a match stands. The pattern needs the `d` flag. */
export function secretSpan(match: RegExpExecArray): Span {
  const [start, end] = match.indices?.groups?.secret ?? [
    match.index,
    match.index + match[0].length,
  ];
  return { start, end };
}

/**
 * What `read` makes of each match of a global pattern that can't match nothing. `matchAll` copies
 * its pattern on each call, which on short, clean text costs more than the search.
 */
export function findAll<Found>(
  pattern: RegExp,
  text: string,
  read: (match: RegExpExecArray) => Found[],
): Found[] {
  const all: Found[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) for (const found of read(match)) all.push(found);
  return all;
}

/** What a sticky pattern matches at `index`. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}
