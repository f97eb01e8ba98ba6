import type { Fragment, FragmentInput, PackedFragment } from './fragment';
import { collect } from './fragment-index';
import { Packing } from './packing/packing';
import { loadTokenCounter } from './packing/token-counter';
import { toUnits } from './packing/units';
import { availableTokens, type Budget, type ContextRequest } from './request';

/** A way to rank fragments. */
export interface ContextStrategy {
  readonly name: string;
  readonly capabilities?: { semantic_search: boolean; graph_navigation: boolean };
  /** How much its ranking counts when the pipeline fuses several. 1 unless stated. */
  readonly weight?: number;
  /** How long the pipeline waits for `rank`, if it needs other than the usual time. */
  readonly timeout_ms?: number;
  explain?(): string;
  /** From 0 to 1: how well it suits the request. */
  canHandle(request: ContextRequest): number;
  /**
   * The fragments that matter, best first, each at the most detail that it deserves. It must not
   * change its input. If it throws or runs out of time, the pipeline reports that and goes on.
   */
  rank(
    fragments: readonly Fragment[],
    request: ContextRequest,
    options?: { signal?: AbortSignal },
  ): readonly Fragment[] | Promise<readonly Fragment[]>;
}

/** Gives the built-in strategies their `assemble`. */
export abstract class PackingStrategy {
  abstract rank(
    fragments: readonly FragmentInput[],
    request?: ContextRequest,
  ): Fragment[] | Promise<Fragment[]>;

  /** Ranks, then packs by each fragment's own `tokens`. What doesn't fit the room that is left is skipped. */
  async assemble(
    fragments: readonly FragmentInput[],
    budget: Budget,
    request: ContextRequest = {},
  ): Promise<PackedFragment[]> {
    const available = availableTokens(budget);
    const given = collect(fragments);
    const is_counted = given.has_all_tokens && given.most_tokens <= available;
    const counter = is_counted ? undefined : await loadTokenCounter();
    const collection = counter === undefined ? given : given.within(available, counter);
    const packing = new Packing(
      available,
      ({ tokens, content }, room) => tokens ?? counter?.count(content, room) ?? Infinity,
    );
    const ranked = await this.rank(collection.fragments, request);
    for (const unit of toUnits(ranked, collection.fragments)) packing.offer(unit);
    return packing.packed;
  }
}
