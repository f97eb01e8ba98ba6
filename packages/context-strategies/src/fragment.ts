import { nonBlankSchema } from '@hardwon/core-types';
import * as z from 'zod';

/** The depth of a fragment's whole text. 4 is signatures, 2 member names, and 0 a name alone. */
export const FULL_DEPTH = 9;

/** A shorter way to show a fragment. */
export interface Rendering {
  depth: number;
  content: string;
  tokens?: number;
}

export interface Edge {
  /** Such as `contains` or `imports`. */
  kind: string;
  /** The `uko_node` at the other end. */
  to: string;
}

/** A piece of context. Fields of your own are passed through. */
export interface Fragment {
  /** Its address, such as `project://src/db.ts#Pool.close`. */
  uko_node: string;
  content: string;
  /** Relevance: on the way in, what you know beforehand; on the way out, from 0 to 1. */
  score: number;
  /** The cost of `content`. A strategy trusts it, and counts only if it is missing. */
  tokens?: number;
  /** How much detail `content` has, from 0 to 9. */
  depth: number;
  /** What to step down to when `content` doesn't fit. */
  renderings?: readonly Rendering[];
  /** Short texts that say what it is, such as a title. A match here counts for more. */
  fields?: Readonly<Record<string, string>>;
  edges?: readonly Edge[];
  /** Packed before all others, whether or not it matches. */
  pinned?: boolean;
  /** Fragments of one group stay or go together. */
  group?: string;
  /** With the lines, this lets the pipeline remove overlaps and join neighbours. */
  path?: string;
  start_line?: number;
  end_line?: number;
  /** Why it was chosen. */
  reason?: string;
}

/** A fragment as it is given: `score` is 0 and `depth` is 9 unless stated. */
export type FragmentInput = Omit<Fragment, 'score' | 'depth'> & { score?: number; depth?: number };

/** A fragment as it was packed: `content`, `depth` and `tokens` are those of the form that fitted. */
export type PackedFragment = Fragment & { tokens: number };

const tokens = z.number().min(0).optional();
const depth = z.int().min(0).max(FULL_DEPTH);
const line = z.int().min(1).optional();

export const fragmentSchema = z.looseObject({
  uko_node: nonBlankSchema,
  content: z.string(),
  score: z.number().default(0),
  tokens,
  depth: depth.default(FULL_DEPTH),
  renderings: z.array(z.object({ depth, content: z.string(), tokens })).optional(),
  fields: z.record(z.string(), z.string()).optional(),
  edges: z.array(z.object({ kind: z.string(), to: z.string() })).optional(),
  pinned: z.boolean().optional(),
  group: nonBlankSchema.optional(),
  path: z.string().optional(),
  start_line: line,
  end_line: line,
  reason: z.string().optional(),
});

/** The most detailed form of a fragment that is no deeper than `limit`, or else its shallowest. */
export function atDepth(fragment: Fragment, limit: number): Fragment {
  if (fragment.depth <= limit) return fragment;
  const shallower = (fragment.renderings ?? [])
    .filter((rendering) => rendering.depth < fragment.depth)
    .sort((a, b) => b.depth - a.depth);
  const form = shallower.find((rendering) => rendering.depth <= limit) ?? shallower.at(-1);
  return form === undefined ? fragment : { ...fragment, ...form, tokens: form.tokens };
}

/** Sorts best first. Equal scores keep their order. */
export function byScore(fragments: readonly Fragment[]): Fragment[] {
  return fragments.toSorted((a, b) => b.score - a.score);
}
