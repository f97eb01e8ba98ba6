import type { ErrorPattern } from './pattern';

export interface Match {
  pattern: ErrorPattern;
  /** From 0 to 1. */
  score: number;
  /** Why it applies, for a person to read. */
  reason: string;
  /** The action is all but sure to fail and the fix is known, so a hook may deny it once. */
  blocking: boolean;
  /** It is a user's rule, and so an instruction. Its score is 1 if the action breaks it, else 0. */
  is_rule?: true;
  /** The action breaks that rule. It must not run, or not until the user agrees. */
  enforce?: 'deny' | 'ask';
}

/** The patterns that apply now, best first. */
export interface Guidance {
  matches: Match[];
  /** The checks of all matches, each once. */
  preventive_checks: string[];
  /** How many more applied than the limit let through. */
  omitted: number;
}

/** More than this at once is skimmed rather than read. */
export const DEFAULT_LIMIT = 5;

/** The first release stored a tool's lesson once for each value. Masked, those read alike. */
const lessonOf = ({ id, kind, pattern }: ErrorPattern) => (kind === 'tool' ? pattern : id);

/** Ranks the matches, drops repeats and keeps the best `limit`. */
export function toGuidance(found: Match[], limit = DEFAULT_LIMIT): Guidance {
  const seen = new Set<string>();
  const ranked = found
    .toSorted((a, b) => Number(b.blocking) - Number(a.blocking) || b.score - a.score)
    .filter(({ pattern }) => !seen.has(lessonOf(pattern)) && seen.add(lessonOf(pattern)));
  const matches = ranked.slice(0, limit);
  return {
    matches,
    preventive_checks: [...new Set(matches.flatMap(({ pattern }) => pattern.preventive_checks))],
    omitted: ranked.length - matches.length,
  };
}
