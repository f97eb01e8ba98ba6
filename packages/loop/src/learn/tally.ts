import type { TranscriptProblem } from '@hardwon/core-types';

/** All are counted. A file of noise could have millions, so only this many of a kind are named. */
const MOST_NAMED = 1000;

/** What an import read, added and left out. */
export class Tally {
  /** This and the next two count what is newly stored. */
  plans = 0;
  actions = 0;
  nonzero_exits = 0;
  /** Calls that an earlier import, a copy or a hook had stored. */
  known_actions = 0;
  /** Calls that were forgotten or pruned, and so were left out. */
  erased_actions = 0;
  readonly skipped = { bad_file: 0, bad_line: 0, not_a_transcript: 0, unanswered: 0 };
  readonly problems: Omit<TranscriptProblem, 'type'>[] = [];

  addAction({ exit_code }: { exit_code?: number | null }): void {
    this.actions++;
    if (exit_code) this.nonzero_exits++;
  }

  addProblem({ kind, file, line, cause }: Omit<TranscriptProblem, 'type'>): void {
    if (++this.skipped[kind] <= MOST_NAMED) this.problems.push({ kind, file, line, cause });
  }
}
