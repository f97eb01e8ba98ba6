import type { OpenPack } from './packs';

/**
 * What a bulk transaction keeps in memory. It is the only writer, and its work awaits each call
 * before the next, so what it has read stays true and a write may wait until it ends.
 */
export class Bulk {
  pack: OpenPack | undefined;
  /** How many nested transactions are open. Only the outermost of them can be undone alone. */
  depth = 0;
  readonly #kept = new Map<object, { flush(): Promise<void> }>();

  /** The owner's own state for this transaction, which is flushed before it commits. */
  keep<State extends { flush(): Promise<void> }>(owner: object, create: () => State): State {
    if (!this.#kept.has(owner)) this.#kept.set(owner, create());
    return this.#kept.get(owner) as State;
  }

  async flush(): Promise<void> {
    for (const state of this.#kept.values()) await state.flush();
  }
}
