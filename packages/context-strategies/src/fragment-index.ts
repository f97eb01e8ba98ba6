import { validate } from '@hardwon/core-types';
import * as z from 'zod';
import { fragmentSchema, type Fragment, type FragmentInput } from './fragment';
import { KeywordIndex } from './keyword/keyword-index';
import { splitOversized } from './packing/split';
import type { TokenCounter } from './packing/token-counter';

/** A frozen list of checked fragments, which carries its search index with it. */
export type FragmentIndex = readonly Fragment[];

/** What is worked out once for a list of fragments. */
class Collection {
  readonly fragments: FragmentIndex;
  /** False when each fragment can be packed by itself, at its given cost. */
  readonly has_ties: boolean;
  readonly has_all_tokens: boolean;
  /** The greatest stated cost. */
  readonly most_tokens: number;
  #keywords: KeywordIndex | undefined;
  #latest_split: { settings: unknown[]; collection: Collection } | undefined;

  constructor(fragments: Fragment[]) {
    this.fragments = Object.freeze(fragments);
    this.has_ties = fragments.some(({ pinned, group }) => pinned === true || group !== undefined);
    this.has_all_tokens = fragments.every(
      (fragment) => isCounted(fragment) && (fragment.renderings ?? []).every(isCounted),
    );
    this.most_tokens = fragments.reduce((most, { tokens = 0 }) => Math.max(most, tokens), 0);
  }

  /** The same, with what is too large for the budget in parts. An index is usually searched with one budget. */
  within(
    available: number,
    counter: TokenCounter,
    render?: (fragment: Fragment) => string,
  ): Collection {
    const settings = [available, counter, render];
    if (!this.#latest_split?.settings.every((setting, place) => setting === settings[place])) {
      const parts = splitOversized(this.fragments, available, counter, render);
      this.#latest_split = { settings, collection: collect(parts) };
    }
    return this.#latest_split.collection;
  }

  keywords(): KeywordIndex {
    return (this.#keywords ??= new KeywordIndex(this.fragments));
  }
}

const isCounted = ({ tokens }: { tokens?: number }) => tokens !== undefined;
const listSchema = z.object({ fragments: z.array(fragmentSchema) });
const collections = new WeakMap<readonly FragmentInput[], Collection>();

/** Checks and copies a plain list. A list that came from here is recognised, and costs nothing. */
export function collect(fragments: readonly FragmentInput[]): Collection {
  const known = collections.get(fragments);
  if (known !== undefined) return known;
  const collection = new Collection(validate(listSchema, { fragments }, 'fragments').fragments);
  collections.set(collection.fragments, collection);
  return collection;
}

/**
 * Checks and indexes fragments once. Pass the result wherever a list of fragments is taken.
 * It is a copy: later changes to the given list don't reach it.
 */
export function indexFragments(fragments: readonly FragmentInput[]): FragmentIndex {
  const collection = collect(fragments);
  collection.keywords();
  return collection.fragments;
}
