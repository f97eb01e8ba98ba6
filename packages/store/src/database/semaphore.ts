interface Waiter {
  wake(): void;
  next?: Waiter;
}

/** Runs at most so many tasks at once, in the order in which they came. */
export class Semaphore {
  #free: number;
  #first: Waiter | undefined;
  #last: Waiter | undefined;

  constructor(slots: number) {
    this.#free = slots;
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.#free > 0) this.#free -= 1;
    else await new Promise<void>((wake) => this.#enqueue({ wake }));
    try {
      return await task();
    } finally {
      this.#handOver();
    }
  }

  #enqueue(waiter: Waiter): void {
    if (this.#first && this.#last) this.#last.next = waiter;
    else this.#first = waiter;
    this.#last = waiter;
  }

  #handOver(): void {
    const waiter = this.#first;
    this.#first = waiter?.next;
    if (waiter) waiter.wake();
    else this.#free += 1;
  }
}
