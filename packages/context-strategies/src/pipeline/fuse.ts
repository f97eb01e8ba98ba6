import { byScore, type Fragment } from '../fragment';

export interface Ranking {
  name: string;
  weight: number;
  ranked: readonly Fragment[];
}

/**
 * How slowly a place's worth falls with its rank. The customary 60 suits many weak rankings; with
 * two or three good ones, a first place should beat two middling ones. On SciFact, 1 to 10 do alike.
 */
const RANK_OFFSET = 10;

/**
 * Reciprocal rank fusion. An address appears once, at the most detail that any ranking gave it,
 * with a score of 1 if all put it first.
 */
export function fuse(rankings: readonly Ranking[]): Fragment[] {
  const total_weight = rankings.reduce((sum, { weight }) => sum + weight, 0);
  const entries = new Map<string, { form: Fragment; score: number; places: Map<string, number> }>();
  for (const { name, weight, ranked } of rankings) {
    ranked.forEach((form, place) => {
      const entry = entries.get(form.uko_node) ?? {
        form,
        score: 0,
        places: new Map<string, number>(),
      };
      if (entry.places.has(name)) return;
      entry.places.set(name, place + 1);
      entry.score += (weight / total_weight) * ((RANK_OFFSET + 1) / (RANK_OFFSET + place + 1));
      if (form.depth > entry.form.depth) entry.form = form;
      entries.set(form.uko_node, entry);
    });
  }
  return byScore(
    [...entries.values()].map(({ form, score, places }) => {
      const ranks = [...places].map(([name, place]) => `${name} #${place}`).join(', ');
      return { ...form, score, reason: form.reason ? `${ranks}: ${form.reason}` : ranks };
    }),
  );
}
