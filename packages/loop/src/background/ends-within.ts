const TICKS = 10;

/**
 * Whether the work ended, well or not, in about that time. The time is counted in ticks, so that a
 * process that was too busy to see the answer doesn't blame the store.
 */
export function endsWithin(work: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    let ticks = 0;
    const timer = setInterval(() => ++ticks === TICKS && end(false), milliseconds / TICKS);
    const end = (in_time: boolean) => {
      clearInterval(timer);
      resolve(in_time);
    };
    void Promise.allSettled([work]).then(() => end(true));
  });
}
