import { HardwonError } from '@hardwon/core-types';

/** Longer than a healthy store waits for a lock, and shorter than most model calls. */
const PATIENCE_MS = 10_000;

const warn = (error: Error) => console.warn(`hardwon: ${error.message}`);

/** Runs a plan's reads and writes in order, and keeps their faults away from the agent. */
export class WorkQueue {
  #tail: Promise<unknown> = Promise.resolve();

  constructor(private readonly onError: (error: Error) => unknown = warn) {}

  /** Rejects if the work does, or if it takes too long. Later work goes on either way. */
  run<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#tail.then(() => inTime(work()));
    this.#tail = result.catch(() => undefined);
    return result;
  }

  /** Like `run`, but a fault is reported, and gives undefined. */
  attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const result = this.run(work).catch((fault: unknown) => void this.report(fault));
    this.#tail = result;
    return result;
  }

  report(fault: unknown): void {
    const error = fault instanceof Error ? fault : new Error(String(fault), { cause: fault });
    // A callback that throws or rejects has nobody left to tell.
    new Promise((resolve) => resolve(this.onError(error))).catch(() => undefined);
  }

  async flush(): Promise<void> {
    for (let awaited; awaited !== this.#tail;) await (awaited = this.#tail);
  }
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    const message = `The store gave no answer in ${PATIENCE_MS / 1000} seconds.`;
    timer = setTimeout(() => reject(new HardwonError('timeout', message)), PATIENCE_MS);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
