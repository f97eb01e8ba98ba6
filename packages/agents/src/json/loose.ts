// Logs change shape from one release of an agent to the next, so a field of the wrong type reads
// as absent and the rest of its record is still used.

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The value, if it is text that isn't blank. */
export function text(value: unknown): string | undefined {
  return typeof value === 'string' && /\S/.test(value) ? value : undefined;
}

/** A value to compare or look up: text as it is, a number or a flag spelled out, else nothing. */
export function label(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

/** The value, if it is a whole number or the digits of one. */
export function integer(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isSafeInteger(number) ? number : undefined;
}

/** Unpacks an object that was stored as JSON text. Anything else comes back as it is. */
export function unpack(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*\{/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-][\d:]+)?$/;

/** ISO 8601 or seconds since 1970, as UTC text. A time with no zone is UTC on every machine. */
export function time(value: unknown): string | undefined {
  const iso = typeof value === 'string' ? ISO_TIME.exec(value) : null;
  const date = new Date(
    iso ? iso[0] + (iso[1] ? '' : 'Z') : typeof value === 'number' ? value * 1000 : NaN,
  );
  const year = date.getUTCFullYear();
  return year >= 1970 && year <= 9999 ? date.toISOString() : undefined;
}

/** The text of a message's content: a string, or a list of parts. An image leaves only a mark. */
export function contentText(content: unknown): string {
  if (typeof content === 'string') return content;
  if (content === undefined || content === null) return '';
  if (!Array.isArray(content)) return JSON.stringify(content);
  return content
    .map((part) => {
      if (typeof part === 'string') return part;
      const { text: words, type } = fields(part);
      return typeof words === 'string' ? words : `[${text(type) ?? 'attachment'}]`;
    })
    .join('\n');
}
