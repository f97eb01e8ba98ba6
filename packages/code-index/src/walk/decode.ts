import * as z from 'zod';
import { isCode, isNotebook, isProse } from '../roles';
import type { SkipReason } from './exclusions';

/** A byte-order mark states the encoding. Some Windows editors save source as UTF-16. */
const ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const CONTROL = /[^\P{Cc}\t\n\f\r\x7f-\x9f]/gu;
const CONTROL_PICTURES = 0x2400;
/** As much as git looks at. A tenth of random bytes are control characters, and text has a stray few. */
const SAMPLE = 8000;
const MOST_CONTROL_SHARE = 1 / 16;

const notebookSchema = z.object({
  cells: z.array(
    z.object({ cell_type: z.string(), source: z.union([z.string(), z.array(z.string())]) }),
  ),
});

/**
 * A file's text, with `\n` for each line's end, no byte-order mark, and a picture such as `␀` for
 * each control character. Of a notebook it is the code alone.
 */
export function decode(path: string, bytes: Buffer): { text: string } | { skipped: SkipReason } {
  const is_written = isCode(path) || isProse(path);
  let text: string | undefined;
  try {
    text = new TextDecoder(ENCODINGS[bytes.toString('hex', 0, 2)], { fatal: true }).decode(bytes);
  } catch {
    return { skipped: !is_written && bytes.includes(0) ? 'binary' : 'not_utf8' };
  }
  const sample = text.slice(0, SAMPLE);
  const controls = sample.includes('\0') ? (sample.match(CONTROL)?.length ?? 0) : 0;
  // UTF-16 with no mark looks like this too.
  if (controls > sample.length * MOST_CONTROL_SHARE)
    return { skipped: is_written ? 'not_utf8' : 'binary' };

  if (isNotebook(path)) text = notebookCode(text);
  if (text === undefined) return { skipped: 'unreadable' };
  return { text: text.replaceAll('\r\n', '\n').replace(CONTROL, pictureOf) };
}

function pictureOf(control: string): string {
  return String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0));
}

/** As a script in the usual percent format, with the number of each cell. */
function notebookCode(json: string): string | undefined {
  try {
    return notebookSchema
      .parse(JSON.parse(json))
      .cells.flatMap(({ cell_type, source }, place) =>
        cell_type === 'code' ? `# %% cell ${place + 1}\n${[source].flat().join('')}\n` : [],
      )
      .join('\n');
  } catch {
    return undefined;
  }
}
