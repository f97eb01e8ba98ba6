import { printable } from './printable';

/** "1 plan", "1,200 plans". */
export function count(number: number, singular: string, plural = `${singular}s`): string {
  return `${number.toLocaleString('en-US')} ${number === 1 ? singular : plural}`;
}

/** Text as one line of at most `width` characters, with an ellipsis where it was cut. */
export function oneLine(text: string, width = 100): string {
  const line = printable(text).trim().replace(/\s+/g, ' ');
  return line.length <= width ? line : `${line.slice(0, width - 1).toWellFormed()}…`;
}

/** Rows of one-line cells, as aligned columns. */
export function table(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)))
    .map((cells) => cells.join('  ').trimEnd())
    .join('\n');
}
