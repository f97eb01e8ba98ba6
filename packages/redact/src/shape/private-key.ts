import { findAll, matchAt, type Span } from '../span';

const HEADER = /-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
const FOOTER = /-{4,5} ?END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/y;

/**
 * What may part two lines of a key: real or escaped line breaks, indentation, the quotes of joined
 * strings, and what a diff, a quotation or a numbered listing puts in the margin.
 */
const MARGIN =
  /(?:[\s"',>#|]|\\{1,8}[nr"]?|[+-](?=\s|-{5}|[A-Za-z\d])(?<!--)|\d{1,6}[\t→:]){0,200}/y;
const LINE =
  /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,200}|(?:[A-Za-z\d+/=]|\\\/)[A-Za-z\d+/=]*/y;
/** A key's lines have 64 characters or more, but for its last. Prose has no such word. */
const SHORTEST_FULL_LINE = 16;

/** PEM blocks. One that was cut off before its footer is taken as far as it goes. */
export function findPrivateKeys(text: string): Span[] {
  const spans: Span[] = [];
  if (!text.includes('PRIVATE KEY')) return spans;
  HEADER.lastIndex = 0;
  for (let match; (match = HEADER.exec(text));) {
    const end = endOfKey(text, HEADER.lastIndex);
    if (end === undefined) continue;
    spans.push({ start: match.index, end });
    HEADER.lastIndex = end;
  }
  return spans.concat(findLinesAboveFooters(text));
}

function endOfKey(text: string, from: number): number | undefined {
  let end: number | undefined;
  // A PGP block ends with two short lines: the rest of the key, and a checksum.
  for (let at = from, shortLines = 0; shortLines <= 2;) {
    at += matchAt(MARGIN, text, at)?.[0].length ?? 0;
    const footer = matchAt(FOOTER, text, at)?.[0];
    if (footer !== undefined)
      return end === undefined && shortLines === 0 ? undefined : at + footer.length;
    const line = matchAt(LINE, text, at)?.[0];
    if (line === undefined) break;
    at += line.length;
    if (line.length >= SHORTEST_FULL_LINE) [end, shortLines] = [at, 0];
    else shortLines++;
  }
  return end;
}

const FOOTERS = new RegExp(FOOTER.source, 'g');
const LAST_WORD = /(?:(?<![A-Za-z\d+/\\])|(?<=\\n))[A-Za-z\d+/]+=*(?=\r?\n|\\{1,8}[rn])/g;
const FULL_LINE = 64;
/** An RSA key of 8,192 bits has a hundred lines, and each may have a log's prefix. */
const LONGEST_KEY = 20_000;

/** The lines of a key whose header was cut off, or that a log has given a prefix each. */
function findLinesAboveFooters(text: string): Span[] {
  let previous = 0;
  return findAll(FOOTERS, text, ({ index: footer }) => {
    const from = Math.max(previous, footer - LONGEST_KEY);
    previous = footer;
    const words = findAll(LAST_WORD, text.slice(from, footer), ({ 0: word, index }) => [
      { start: from + index, end: from + index + word.length },
    ]);
    const isShort = ({ start, end }: Span) => end - start < FULL_LINE;
    const lines = words.slice(words.slice(0, -1).findLastIndex(isShort) + 1);
    return lines.every(isShort) ? [] : lines;
  });
}
