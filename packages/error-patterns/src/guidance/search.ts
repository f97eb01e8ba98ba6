import { asOfNow } from '../engine/as-of-now';
import { matchText, queryTerms } from '../match';
import { isElsewhere } from '../engine/track-record';
import type { Match } from '../model/guidance';
import type { PatternRepository } from '../repository/pattern-repository';

/** These bound a search's work, however many patterns there are and however long the text is. */
const MOST_TERMS = 500;
const MOST_POSTINGS = 400;
const MOST_CANDIDATES = 24;

/** The live patterns that a text is about. Only the likeliest few are read and scored. */
export async function search(
  repository: PatternRepository,
  project: string | null,
  text: string,
  machine: string | undefined,
): Promise<Match[]> {
  const terms = queryTerms(text).slice(0, MOST_TERMS);
  const { total, frequencies } = await repository.countTerms(project, terms);
  if (frequencies.size === 0) return [];

  const weights = new Map<string, number>();
  const postings = await repository.findByTerms(project, rarest(frequencies), MOST_POSTINGS);
  for (const { term, pattern_id } of postings) {
    const rarity = Math.log(1 + total / (frequencies.get(term) ?? total));
    weights.set(pattern_id, rarity + (weights.get(pattern_id) ?? 0));
  }
  const ids = [...weights]
    .sort(([a, a_weight], [b, b_weight]) => b_weight - a_weight || (a < b ? -1 : 1))
    .slice(0, MOST_CANDIDATES)
    .map(([id]) => id);

  const candidates = (await asOfNow(repository, await repository.get(ids)))
    .filter((one) => one.status === 'live' && !isElsewhere(one, machine))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return matchText(text, candidates, { total, counts: frequencies }).map((match) => ({
    ...match,
    blocking: false,
  }));
}

/** The rarest terms whose postings fit the bound together, and always at least one. */
function rarest(frequencies: Map<string, number>): string[] {
  let postings = 0;
  return [...frequencies]
    .sort(([a, a_count], [b, b_count]) => a_count - b_count || (a < b ? -1 : 1))
    .filter(([, count], index) => (postings += count) <= MOST_POSTINGS || index === 0)
    .map(([term]) => term);
}
