import type { ByteSource } from './bytes';
import { parseLine, splitLines } from './lines';

/** `list` and `object` are one JSON document; `lines` is one on each line. */
type Layout = 'lines' | 'list' | 'object' | 'empty' | 'utf-16' | 'other';

/** A log may start with damaged lines, as when it was cut from a longer one. */
const LINES_SAMPLED = 20;

/** A byte order mark, or JSON's first character in two bytes, as PowerShell's `>` writes it. */
const WIDE_START = /^(?:\xff\xfe|\xfe\xff|[[{]\0|\0[[{])/;

export async function detectLayout(source: ByteSource): Promise<Layout> {
  let sampled = 0;
  let opensDocument = false;
  for await (const bytes of splitLines(source)) {
    if (sampled === 0 && WIDE_START.test(bytes?.toString('latin1', 0, 4) ?? '')) return 'utf-16';
    const entry = parseLine(bytes, 0);
    if (!entry) continue;
    if ('value' in entry && typeof entry.value === 'object' && entry.value && !opensDocument)
      return 'lines';
    if (sampled === 0) opensDocument = /[[{,]$/.test(bytes?.subarray(-80).toString().trim() ?? '');
    if (++sampled === LINES_SAMPLED) break;
  }
  if (sampled === 0) return 'empty';

  for await (const chunk of source()) {
    const start = chunk.toString().trimStart()[0];
    if (start !== undefined) return start === '[' ? 'list' : start === '{' ? 'object' : 'other';
  }
  return 'other';
}
