import type { Decision } from '@hardwon/core-types';
import { count, oneLine } from '../../output/layout';

const QUESTION_WIDTH = 60;
const OPTION_WIDTH = 80;
/** A list of related decisions shows this many, and counts the rest. */
const LISTED = 10;

/** An id on one line. It is never cut, so that it can be pasted back. */
export function showId(id: string): string {
  return oneLine(id, Infinity).toWellFormed();
}

/** What was asked and chosen, on one line. */
export function describeDecision({
  correction,
  decision_type,
  origin,
  question,
  chosen_option,
}: Decision): string {
  const option = oneLine(chosen_option, OPTION_WIDTH);
  if (correction) return `correction (${correction.mode}): ${option}`;
  // An observed decision's question is ours, and the same on every line.
  if (origin === 'observed') return `${decision_type}: ${option}`;
  return `${decision_type}: ${oneLine(question, QUESTION_WIDTH)} → ${option}`;
}

export function nameDecision(decision: Decision): string {
  return `${showId(decision.decision_id)}  #${decision.sequence_number} ${describeDecision(decision)}`;
}

/** @param total how many there are, if `decisions` holds only the first of them. */
export function listDecisions(decisions: Decision[], total = decisions.length): string[] {
  const lines = decisions.slice(0, LISTED).map(nameDecision);
  return total > LISTED
    ? [...lines, `… and ${count(total - LISTED, 'more', 'more')}; --json lists all`]
    : lines;
}

/** The decisions that `listDecisions` would show. */
export async function loadListed(
  ids: string[],
  get: (id: string) => Promise<Decision | undefined>,
): Promise<Decision[]> {
  return (await Promise.all(ids.slice(0, LISTED).map(get))).filter(
    (decision) => decision !== undefined,
  );
}

/** A heading and its indented lines, or nothing if there are none. */
export function section(heading: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return [
    '',
    heading,
    ...lines.flatMap((text) => text.split('\n')).map((line) => `  ${line}`.trimEnd()),
  ];
}
