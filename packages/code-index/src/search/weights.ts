import type { Role } from '../roles';

/**
 * What each kind of evidence adds to a file's score, which is the log of its odds of being the
 * file to change. They are a softmax regression on the code search benchmark, which fits them
 * again with each repository left out.
 */
export const WEIGHTS = {
  /** BM25 of the whole text. Like the next three, it is a share of the best source file's. */
  text: 2,
  /** BM25 of the path. */
  path: 0.9,
  /** BM25 of the best symbol's name. */
  symbol: 2.4,
  /** BM25 of the best three passages, other than those of imports. */
  passages: 1.9,
  /** The task gives its path, or a stack frame in it. */
  named: 1.8,
  /** The title has its name: 1 as the first word, and less further on. */
  subject: 1.4,
  /** It has pairs of words from the task's prose that the other candidates lack. */
  pairs: 1.2,
  /** Its path is like those of the tests that match best. */
  tested: 0.9,
  /** It imports, or is imported by, the leading candidates. */
  linked: 1.9,
  /** Much of the source imports it. */
  imported: 1,
  /** It has branches, and not only declarations. */
  logic: 0.9,
};

/** Each is about 0 to 1. */
export type Evidence = Record<keyof typeof WEIGHTS, number>;

/** What a passage adds to its file's score. Chosen by the share of changed lines that fit a budget. */
export const PASSAGE_WEIGHTS = {
  text: 8,
  symbol: 4,
  /** A stack frame points into it. */
  named_line: 2,
  /** The text of the passage before or after it. */
  neighbours: 2,
  /** The top of the file, with its imports. */
  opening: 3,
  log_branches: 1,
  /** Of two that match alike, the shorter leaves more room. */
  log_length: -0.7,
};

/**
 * What a file loses for not being source. Tests and docs repeat the words of a bug report better
 * than the code does. The benchmark's tests need about this much; the rest are set beside them.
 */
export const ROLE_PENALTIES: Record<Role, number> = {
  source: 0,
  support: 2,
  test: 4.5,
  docs: 4.5,
  example: 4.5,
  vendored: 4.5,
  generated: 5,
  changelog: 6,
  data: 6,
};

export function scoreOf(evidence: Partial<Evidence>): number {
  const entries = Object.entries(evidence) as [keyof Evidence, number][];
  return entries.reduce((sum, [name, value]) => sum + WEIGHTS[name] * value, 0);
}
