import type { Category } from '../fingerprint/cause';

/** How surely a line states why the command failed. The highest in an output is its main cause. */
export const Rank = {
  /** Progress, source excerpts, stack frames and advice. */
  noise: 0,
  /** A wrapper or a summary, which only says that something else failed. */
  aftermath: 1,
  /** Such a line as proves that its runner failed. */
  red: 2,
  warning: 3,
  /** An entry in a log, after which the program may well have gone on. */
  logged: 4,
  /** Prose that speaks of trouble. */
  mention: 5,
  /** A line that calls itself an error, or a program's complaint under its own name. */
  labelled: 6,
  /** The name of a test that failed. */
  red_test: 7,
  /** An error with a place, a code or a stack. */
  exact: 8,
} as const;

export type Rank = (typeof Rank)[keyof typeof Rank];

/** The gist of every formatter's finding. */
export const NOT_FORMATTED = 'not formatted';

/** What one line of output says, taken apart. */
export interface Finding {
  rank: Rank;
  /** The line's place in the output. */
  index: number;
  line: string;
  message: string;
  /** Who speaks, as far as the output alone tells. It is the same under every wrapper. */
  tool?: string | undefined;
  /** The class of an exception. */
  exception?: string | undefined;
  rule_id?: string | undefined;
  /** The sort of error, when the format tells it and the message's words don't matter. */
  gist?: string | undefined;
  category?: Category | undefined;
  subject?: string | undefined;
  file?: string | undefined;
  line_number?: number | undefined;
}

/** What stands around a line. */
export interface Surroundings {
  /** The last line before it that starts at the margin. */
  heading: string;
  before(count: number): string[];
  after(count: number): string[];
}

/**
 * A way in which tools print errors. The pattern's named groups fill the finding's fields of the
 * same name; without a `message` group, the whole line is the message.
 */
export interface LineFormat extends Pick<Finding, 'tool' | 'gist' | 'category'> {
  pattern: RegExp;
  /** By default, `exact`. */
  rank?: Rank;
  /** Adds what the pattern can't see. `undefined` passes the line on to later formats. */
  refine?(finding: Finding, around: Surroundings): Partial<Finding> | undefined;
}

/** The first match of a pattern in any of the lines. */
export const firstMatch = (lines: string[], pattern: RegExp) =>
  pattern.exec(lines.find((line) => pattern.test(line)) ?? '') ?? undefined;
