/**
 * Splits a value into content-addressed parts. A long list is a chain of parts, each hashed from
 * the one before, so a list that has grown costs only its new items. So does a long text.
 *
 * Stored hashes must stay comparable with new ones, so every rule and constant that feeds `exact`
 * or `canonical` is part of the stored format.
 */
import { sha256, type JsonObject, type JsonValue } from '@hardwon/core-types';
import { shorten } from './digest';
import { isJsonObject, sharedPrefix } from './json-shape';
import { PartNode, type Cell } from './part-node';

/** Shorter text stays in its parent: a part's row, refs and index entry cost half of this. */
export const PART_THRESHOLD = 256;
/** A text shares its start with the one before it if that saves this many characters. */
const LEAST_SHARED_TEXT = 2 * PART_THRESHOLD;

/** What a parent needs to know of a value. */
export interface Encoded {
  cell: Cell;
  /** The value's JSON, with `#ref` in place of each part. */
  exact: string;
  /** The same with keys sorted, and `#hash` in place of each part. */
  canonical: string;
}

/** An encoded value, with what the next version of that value can reuse. */
export interface Piece extends Encoded {
  value: JsonValue;
  members?: Map<string, Piece>;
  items?: Piece[];
  /** A long list's or text's parts, each with the number of items or characters up to its end. */
  links?: Link[];
}

interface Link {
  node: PartNode;
  end: number;
}

/** @param earlier is reused wherever its value is the very same as this one's. */
export function encode(value: JsonValue, earlier?: Piece): Piece {
  if (earlier?.value === value) return earlier;
  if (isJsonObject(value)) return encodeObject(value, earlier);
  if (typeof value === 'string' && value.length >= LEAST_SHARED_TEXT)
    return encodeText(value, earlier);
  if (!Array.isArray(value)) return { value, ...encodeWhole(value, JSON.stringify(value)) };
  // A vector doesn't grow as a conversation does, and a hash for each number would be slow.
  if (value.every((item) => typeof item === 'number')) {
    return { value, ...encodeWhole([value], JSON.stringify(value)) };
  }
  return encodeList(value, earlier);
}

function encodeWhole(cell: Cell, exact: string, canonical = exact): Encoded {
  if (exact.length < PART_THRESHOLD) return { cell, exact, canonical };
  const digest = sha256(exact);
  return standIn(
    new PartNode(shorten(digest), cell),
    canonical === exact ? digest : sha256(canonical),
  );
}

function standIn(node: PartNode, hash: string): Encoded {
  return { cell: node, exact: `#${node.ref}`, canonical: `#${hash}` };
}

/** Its ref and hash are those of the whole text, however it is cut. */
function encodeText(value: string, earlier?: Piece): Piece {
  const before = typeof earlier?.value === 'string' ? earlier.value : '';
  const shared = sharedPrefix(value, before);
  const links = earlier?.links?.filter(({ end }) => end <= shared) ?? [];
  const addLink = (end: number) => {
    const last = links.at(-1);
    const hash = sha256(JSON.stringify(value.slice(0, end)));
    if (last?.end === end) return standIn(last.node, hash);
    // A mere slice would keep every step's whole text in memory.
    const node = new PartNode(
      shorten(hash),
      structuredClone(value.slice(last?.end, end)),
      last?.node,
    );
    links.push({ node, end });
    return standIn(node, hash);
  };
  // A prompt often grows before a fixed ending, so that no text is the start of the next.
  if (shared - (links.at(-1)?.end ?? 0) >= LEAST_SHARED_TEXT) addLink(shared);
  return { value, links, ...addLink(value.length) };
}

function encodeObject(value: JsonObject, earlier?: Piece): Piece {
  const members = Object.entries(value).map(
    ([key, item]) => [key, encode(item, earlier?.members?.get(key))] as const,
  );
  return { value, members: new Map(members), ...joinMembers(members) };
}

export function joinMembers(members: (readonly [string, Encoded])[]): Encoded {
  const exact = members.map(([key, { exact }]) => `${JSON.stringify(key)}:${exact}`);
  const canonical = members.map(([key, { canonical }]) => `${JSON.stringify(key)}:${canonical}`);
  const cell = Object.fromEntries(members.map(([key, { cell }]) => [key, cell]));
  return encodeWhole(cell, `{${exact.join()}}`, `{${canonical.sort().join()}}`);
}

function encodeList(value: JsonValue[], earlier?: Piece): Piece {
  const before = earlier?.items ?? [];
  const shared = earlier?.items ? sharedPrefix(value, earlier.value as JsonValue[]) : 0;
  const moved = new Map(before.slice(shared).map((piece) => [piece.value, piece]));
  const items = before
    .slice(0, shared)
    .concat(
      value
        .slice(shared)
        .map((item, offset) => encode(item, moved.get(item) ?? before[shared + offset])),
    );

  let length = 1;
  if (items.every(({ exact }) => (length += exact.length + 1) < PART_THRESHOLD)) {
    const exact = `[${items.map((item) => item.exact).join()}]`;
    const canonical = `[${items.map((item) => item.canonical).join()}]`;
    return { value, items, cell: [items.map((item) => item.cell)], exact, canonical };
  }

  const links =
    earlier?.links?.slice(0, earlier.links.findLastIndex(({ end }) => end <= shared) + 1) ?? [];
  const encoded = extendChain(links, items);
  return { value, items, links, ...encoded };
}

/**
 * Adds to `links` those of the items that come after its end, and encodes the whole list.
 *
 * A link's ref depends on the items alone, not on where earlier links were cut. One link in 16
 * ends where its ref says so, which lets writers that share no memory share most links.
 */
export function extendChain(links: Link[], items: Encoded[]): Encoded {
  let tail = links.at(-1)?.node;
  let ref = tail?.ref ?? '';
  let hash = tail?.list_hash ?? '';
  let cells: Cell[] = [];
  let end = links.at(-1)?.end ?? 0;
  for (const item of items.slice(end)) {
    ref = shorten(sha256(`${ref}+${item.exact}`));
    hash = sha256(`${hash}+${item.canonical}`);
    cells.push(item.cell);
    end++;
    if (end < items.length && !ref.startsWith('0')) continue;
    tail = new PartNode(ref, [cells], tail, hash);
    links.push({ node: tail, end });
    cells = [];
  }
  return tail ? standIn(tail, hash) : encode([]);
}
