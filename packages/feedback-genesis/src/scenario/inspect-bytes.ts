/** A file that isn't UTF-8 text can't be redacted, so it is taken whole or not at all. */
import { gunzipSync } from 'node:zlib';
import { mayHoldToken, redact } from '@hardwon/redact';

/** `opaque` means that a secret may be in it, in a form that can't be read here. */
export type Inspection = 'clean' | 'secret' | 'opaque';

const GZIP = '\x1f\x8b\x08';
const SQLITE = 'SQLite format 3\0';
const MOST_UNPACKED_BYTES = 40_000_000;
const MOST_LAYERS = 3;
/** Too few to hold a token, let alone a packed one. */
const FEW_BYTES = 16;
// eslint-disable-next-line no-control-regex -- text in any encoding lacks these, and packed data is full of them
const CONTROL = /[\x01-\x08\x0e-\x1a\x1c-\x1f]/;

export async function inspectBytes(bytes: Buffer, layer = 1): Promise<Inspection> {
  const raw = bytes.toString('latin1');
  // Zero bytes stand between the letters of UTF-16, and between the fields of a file such as a tar.
  const text = raw.replaceAll('\0', '');
  for (const reading of new Set([text, raw.replace(/\0+/g, '\n')]))
    if ((await redact(reading)) !== reading) return 'secret';
  if (raw.startsWith(GZIP)) {
    const unpacked = layer <= MOST_LAYERS ? unpack(bytes) : undefined;
    return unpacked === undefined ? 'opaque' : inspectBytes(unpacked, layer + 1);
  }
  if (mayHoldToken(text)) return 'opaque';
  if (raw.startsWith(SQLITE)) return isPlainDatabase(bytes, text) ? 'clean' : 'opaque';
  return bytes.length <= FEW_BYTES || !CONTROL.test(text) ? 'clean' : 'opaque';
}

function unpack(bytes: Buffer): Buffer | undefined {
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED_BYTES });
  } catch {
    return undefined;
  }
}

/** The first byte of each page that holds whole rows. On others, a value is split or was deleted. */
const TREE_PAGES = [2, 5, 10, 13];
/** SQLite writes a row's values with nothing between them, and far from their columns' names. */
const MAY_HIDE_SECRET =
  /pass(?:w|phrase|\b)|pwd|secret|token|credential|(?:api|private|access).?key|\bblob\b/i;

function isPlainDatabase(bytes: Buffer, text: string): boolean {
  // The header's 1 stands for 65,536.
  const pageSize = Math.max(512, ((bytes[16] ?? 0) << 8) | ((bytes[17] ?? 0) << 16));
  for (let page = pageSize; page < bytes.length; page += pageSize)
    if (!TREE_PAGES.includes(bytes[page] ?? 0)) return false;
  return !MAY_HIDE_SECRET.test(text) && !text.includes(GZIP);
}
