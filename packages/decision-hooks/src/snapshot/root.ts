import { sha256 } from '@hardwon/core-types';
import { shorten } from './digest';
import type { Encoded } from './encode';
import { PartNode } from './part-node';

/** The ref of `null`, which is what an absent context or state is. No part is stored for it. */
export const NULL_REF = 'null';

/** A whole value: a context, an actor's state or a result. */
export interface Root {
  ref: string;
  /** `sha256:…`, whatever the order of the value's keys. */
  hash: string;
  node: PartNode | undefined;
}

export function toRoot({ cell, exact, canonical }: Encoded): Root {
  const hash = `sha256:${sha256(canonical)}`;
  if (cell === null) return { ref: NULL_REF, hash, node: undefined };
  const node = cell instanceof PartNode ? cell : new PartNode(shorten(sha256(exact)), cell);
  return { ref: node.ref, hash, node };
}
