/** How many matches the first pass puts in order. Most budgets hold fewer. */
const FIRST_BATCH = 16;
/** Up to this size a batch is kept in order by insertion; past it, one sort of the rest is cheaper. */
const LARGEST_BATCH = 256;

/**
 * Hands out the places of matches, best first. Thousands may match where a dozen fit, so each pass
 * over the scores picks only the next few, and leaves out what has become too large.
 */
export class BestFirst {
  readonly #scores: Float32Array;
  readonly #priors: Float64Array;
  readonly #costs: Float64Array;
  /** In order, with the best last. */
  #batch: number[] = [];
  #batch_size = FIRST_BATCH;
  #is_last_batch = false;
  #top_score = 0;
  /** The score of the latest match, as a share of the best one's. */
  score = 0;

  /** It uses `scores` up. Equal scores are ordered by `priors`, then by place. */
  constructor(scores: Float32Array, priors: Float64Array, costs: Float64Array) {
    this.#scores = scores;
    this.#priors = priors;
    this.#costs = costs;
    this.#refill(Infinity);
    this.#top_score = scores[this.#batch.at(-1) ?? 0] ?? 0;
  }

  /** The next match that costs at most `room`, which must never grow from one call to the next. */
  next(room: number): number | undefined {
    for (;;) {
      if (this.#batch.length === 0 && !this.#is_last_batch) this.#refill(room);
      const place = this.#batch.pop();
      if (place === undefined) return undefined;
      this.score = (this.#scores[place] ?? 0) / this.#top_score;
      this.#scores[place] = 0;
      if ((this.#costs[place] ?? 0) <= room) return place;
    }
  }

  #refill(room: number): void {
    const size = this.#batch_size;
    const batch = size > LARGEST_BATCH ? this.#sortAll() : this.#select(size, room);
    this.#is_last_batch = size > LARGEST_BATCH || batch.length < size;
    this.#batch = batch.reverse();
    this.#batch_size *= 4;
  }

  #select(size: number, room: number): number[] {
    const scores = this.#scores;
    const costs = this.#costs;
    const best: number[] = [];
    let floor = Number.MIN_VALUE;
    for (let place = 0; place < scores.length; place++) {
      // One test that is nearly always true, in place of two that the processor can't predict.
      if ((scores[place] ?? 0) * Number((costs[place] ?? 0) <= room) < floor) continue;
      let slot = best.length;
      for (; slot > 0 && this.#compare(place, best[slot - 1] ?? 0) < 0; slot--) {
        best[slot] = best[slot - 1] ?? 0;
      }
      best[slot] = place;
      if (best.length > size) best.pop();
      if (best.length === size) floor = scores[best[size - 1] ?? 0] ?? 0;
    }
    return best;
  }

  #sortAll(): number[] {
    const places: number[] = [];
    this.#scores.forEach((score, place) => score > 0 && places.push(place));
    return places.sort((a, b) => this.#compare(a, b));
  }

  #compare(a: number, b: number): number {
    return (
      (this.#scores[b] ?? 0) - (this.#scores[a] ?? 0) ||
      (this.#priors[b] ?? 0) - (this.#priors[a] ?? 0) ||
      a - b
    );
  }
}
