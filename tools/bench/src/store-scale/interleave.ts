import { mean, median } from '../averages';

/** Runs each step on each subject in turn, so that all meet the same noise. In milliseconds. */
export async function interleave<Subject>(
  subjects: Subject[],
  steps: number,
  run: (subject: Subject, step: number) => Promise<unknown>,
): Promise<{ median: number; mean: number }[]> {
  const lanes = subjects.map((subject) => ({ subject, times: [] as number[] }));
  for (let step = 0; step < steps; step++) {
    // Whichever goes second finds the code and the caches warm.
    for (const { subject, times } of step % 2 === 0 ? lanes : lanes.toReversed()) {
      const start = performance.now();
      await run(subject, step);
      times.push(performance.now() - start);
    }
  }
  return lanes.map(({ times }) => ({ median: median(times), mean: mean(times) }));
}
