import { FULL_DEPTH, type Fragment } from '../fragment';

/** The header and content of one fragment, with the blank line that ends it. */
export function renderBlock(fragment: Fragment): string {
  return `${renderHeader(fragment)}\n${fragment.content}\n\n`;
}

export function renderHeader(fragment: Fragment): string {
  const { uko_node, path, start_line, end_line, depth } = fragment;
  const place =
    path === undefined || start_line === undefined
      ? uko_node
      : `${path}:${start_line}-${end_line ?? start_line}`;
  const note = depth < FULL_DEPTH && fragment.renderings !== undefined ? ' (outline)' : '';
  // A line break in a file's name must not pass for a header of its own.
  return `--- ${place.replace(/[\p{Cc}\u2028\u2029]/gu, '\ufffd')}${note}`;
}

/**
 * The final text. A file stands where its best fragment does, with its fragments in the order of
 * their lines, and those that touch share one header.
 */
export function renderText(fragments: readonly Fragment[]): string {
  const files = new Map<string | Fragment, Fragment[]>();
  for (const fragment of fragments) {
    const key = fragment.path ?? fragment;
    const siblings = files.get(key) ?? [];
    siblings.push(fragment);
    files.set(key, siblings);
  }
  return [...files.values()].flatMap(joinNeighbours).map(renderBlock).join('').slice(0, -1);
}

function joinNeighbours(fragments: Fragment[]): Fragment[] {
  const blocks: Fragment[] = [];
  for (const next of fragments.sort((a, b) => (a.start_line ?? 0) - (b.start_line ?? 0))) {
    const last = blocks.at(-1);
    if (
      last?.depth === FULL_DEPTH &&
      next.depth === FULL_DEPTH &&
      next.start_line === (last.end_line ?? NaN) + 1
    ) {
      blocks[blocks.length - 1] = {
        ...last,
        end_line: next.end_line,
        content: `${last.content}\n${next.content}`,
      };
    } else {
      blocks.push(next);
    }
  }
  return blocks;
}
