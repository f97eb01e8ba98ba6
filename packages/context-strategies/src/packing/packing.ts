import { atDepth, type Fragment, type PackedFragment } from '../fragment';

/** What a fragment would cost. Past `room`, any greater number will do. */
export type Cost = (fragment: Fragment, room: number) => number;

/** Fills a budget, first come first served. */
export class Packing {
  readonly packed: PackedFragment[] = [];
  readonly #cost: Cost;
  readonly #is_closed: boolean;
  #room: number;

  constructor(available: number, cost: Cost) {
    this.#room = available;
    this.#cost = cost;
    // A budget of nothing gives nothing, not even fragments that claim to be free.
    this.#is_closed = available <= 0;
  }

  get room(): number {
    return this.#room;
  }

  /** Takes all of a unit, at the greatest depth at which it fits, or none of it. Returns what it took. */
  offer(unit: readonly Fragment[]): readonly PackedFragment[] {
    if (this.#is_closed) return [];
    let taken = this.#fit(unit);
    for (const depth of taken === undefined ? depthsBelow(unit) : []) {
      taken ??= this.#fit(unit.map((fragment) => atDepth(fragment, depth)));
    }
    for (const fragment of taken ?? []) {
      this.packed.push(fragment);
      this.#room -= fragment.tokens;
    }
    return taken ?? [];
  }

  #fit(unit: readonly Fragment[]): PackedFragment[] | undefined {
    const priced: PackedFragment[] = [];
    let room = this.#room;
    for (const fragment of unit) {
      const tokens = this.#cost(fragment, room);
      if (tokens > room) return undefined;
      room -= tokens;
      priced.push({ ...fragment, tokens });
    }
    return priced;
  }
}

function depthsBelow(unit: readonly Fragment[]): number[] {
  const depths = unit.flatMap(({ renderings = [] }) => renderings.map(({ depth }) => depth));
  return [...new Set(depths)].sort((a, b) => b - a);
}
