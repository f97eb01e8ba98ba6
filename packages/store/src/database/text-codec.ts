/**
 * PostgreSQL refuses NUL in text, SQLite's functions stop at it, and UTF-8 has no lone surrogates.
 * Each is stored as U+FFFF, which Unicode reserves for such private use, and four hex digits.
 * All other text is stored as it is, so it stays readable and searchable in SQL.
 */
const ESCAPE = '\uffff';
const UNSTORABLE = /[\0\uffff\ud800-\udfff]/gu;
const ESCAPED = /\uffff([0-9a-f]{4})/g;

export function encodeText(text: string): string {
  if (!text.includes('\0') && !text.includes(ESCAPE) && text.isWellFormed()) return text;
  return text.replace(
    UNSTORABLE,
    (unit) => ESCAPE + unit.charCodeAt(0).toString(16).padStart(4, '0'),
  );
}

export function decodeText(stored: string): string {
  if (!stored.includes(ESCAPE)) return stored;
  return stored.replace(ESCAPED, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
