/** A document may match far better than any source, and should then win; but not by any amount. */
const MOST = 2;

/**
 * Scores as shares of the best one among the source. Measured against the best of all, the source
 * would lose its spread wherever a test or a changelog repeats the task.
 */
export function toShares(scores: Float32Array, isSource: (place: number) => boolean): Float32Array {
  let best_source = 0;
  let best = 0;
  scores.forEach((score, place) => {
    if (score > best) best = score;
    if (score > best_source && isSource(place)) best_source = score;
  });
  const unit = Math.max(best_source, best / MOST, Number.MIN_VALUE);
  return scores.map((score) => score / unit);
}
