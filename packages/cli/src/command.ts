import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Session } from './session';

/** Builds one command. Its action does the work through `session`, and ends with `respond`. */
export type CommandFactory = (session: Session) => CommandUnknownOpts;

/** A command with what all of them have: a summary, examples in its help, `--json` and `--store`. */
export function command(name: string, summary: string, ...examples: [string, ...string[]]) {
  return new Command(name)
    .description(summary)
    .option('--json', 'print one JSON envelope on stdout')
    .option('--store <location>', 'a SQLite file or a PostgreSQL URL (or HARDWON_STORE)')
    .addHelpText('after', `\nExample:\n${examples.map((line) => `  $ ${line}`).join('\n')}`);
}

/** Parses an option's value as 0, 1, 2…, which may be grouped as in 8,000 or 8_000. */
export function wholeNumber(value: string): number {
  const number = Number(value.replace(/[,_]/g, ''));
  if (/^(\d+|\d{1,3}([,_]\d{3})+)$/.test(value) && Number.isSafeInteger(number)) return number;
  throw new InvalidArgumentError('It must be a whole number, 0 or more.');
}

/** Collects an option that may be given several times. */
export function repeated(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

const DAY_MS = 24 * 60 * 60 * 1000;
const UNIT_MS: Record<string, number> = {
  h: DAY_MS / 24,
  d: DAY_MS,
  w: 7 * DAY_MS,
  y: 365 * DAY_MS,
};

/** Parses an option's value as an age, in milliseconds. A bare number is days. */
export function age(value: string): number {
  const [, number, unit = 'd'] = /^(\d{1,5})\s*([a-z])?$/.exec(value.trim().toLowerCase()) ?? [];
  const unit_ms = UNIT_MS[unit];
  if (number === undefined || unit_ms === undefined)
    throw new InvalidArgumentError(
      'It must be an age in hours, days, weeks or years: 12h, 30d, 8w or 1y.',
    );
  return Number(number) * unit_ms;
}
