/** Tells one failure from another by the line that states it, less what changes from run to run. */
import { fingerprintFailure } from '@hardwon/error-patterns';
import { plainText } from './text';

const LONGEST_CAUSE = 300;

/** The line of a failed program's output that best says what went wrong, less its footer. */
export function findCause(printed: string): string | undefined {
  const output = plainText(printed).replace(/(?:^| )(?:→|->) Run: .*/gm, '');
  const line = fingerprintFailure({ output }).line.slice(0, LONGEST_CAUSE).toWellFormed();
  // "Expected values to be equal:" says nothing without what follows.
  const rest = line.endsWith(':') ? output.split(line, 2)[1] : undefined;
  const next = /\S.*/.exec(rest ?? '')?.[0].slice(0, LONGEST_CAUSE) ?? '';
  return `${line}\n${next.toWellFormed()}`.trim() || undefined;
}

const VOLATILE: [RegExp, string][] = [
  [
    /\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_-]\d\d(?:[:_-]\d\d)?(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?)?/g,
    '#',
  ],
  [
    /\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) {1,2}\d+(?:,? \d{4})?/g,
    '#',
  ],
  [/\b\d\d?\/\d\d?\/\d{4}|\b\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: [AP]M)?/g, '#'],
  [
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]+|\b(?=[a-f]{0,63}\d)[\da-f]{7,64}\b|\b0[\dA-Z]{25}\b/gi,
    '#',
  ],
  [/\b\d{1,12}(?:\.\d+)? ?(?:[mµn]?s|sec(?:ond)?s?|min(?:ute)?s?)\b/g, '#'],
  // A temporary folder's name is random, and any other folder depends on the checkout.
  [/(?:\/tmp|\/T|\\Temp)[/\\][^\s/\\'":]+/g, '/#'],
  [
    /(?<![^\s'"`(=[])(?:file:\/\/|[A-Za-z]:|~|\.|\{[\w:]{1,20}\})?(?:[/\\][^\s/\\'":]{0,200}){0,40}[/\\]/g,
    '',
  ],
  [
    /(?<=\.[a-z]{1,5})(?<!\.(?:com|net|org|io|dev|app|cloud|local|lan|svc|test))(?::\d+){1,2}|\(\d+,\d+\)|\b(?:line|pid|process)[ =:]{1,2}\d+|\[\d+\]|\(node:\d+\)/gi,
    '#',
  ],
  // The ports that the system picks, from 32,000 up. A service's own port says which one failed.
  [/(?<=:|\bport[ =:]{1,2})(?:3[2-9]|[4-6]\d)\d{3}\b/gi, '#'],
  // Process ids and epoch times, but no port or error code. Counts are shorter; E0382 is no number.
  [
    /(?<![A-Za-z\d]|\S:|(?:port|code|errno|error|state|status)['" =:([]{1,3}|ORA-|PGSQL\.)\d{4,}/gi,
    '#',
  ],
  [/\s+/g, ' '],
];

/** The text without its times, ids, folders and line numbers. */
export function stableText(text: string): string {
  return VOLATILE.reduce(
    (rest, [shape, mark]) => rest.replace(shape, mark),
    plainText(text),
  ).trim();
}

/** Whether a program's output states this cause. `expected 12` doesn't state `expected 1`. */
export function showsCause(output: string, cause: string): boolean {
  const stable = stableText(output);
  return cause.split('\n').every((line) => {
    const literal = stableText(line).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    const wasCut = line.length >= LONGEST_CAUSE;
    // The last word of a line that was cut may be part of a time or a path.
    return new RegExp(wasCut ? literal.replace(/ \S*$/, '') : `${literal}(?!\\w)`).test(stable);
  });
}
