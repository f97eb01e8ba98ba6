import { atDepth, FULL_DEPTH, type Fragment } from '../fragment';

/** Remembers what is already in the context, so that nothing is said twice. */
export class Shown {
  readonly #contents = new Set<string>();
  readonly #spans = new Map<string, { start: number; end: number }[]>();

  add({ content, depth, path, start_line: start, end_line: end }: Fragment): void {
    this.#contents.add(content);
    if (depth < FULL_DEPTH || path === undefined || start === undefined || end === undefined)
      return;
    const spans = this.#spans.get(path) ?? [];
    spans.push({ start, end });
    this.#spans.set(path, spans);
  }

  /** The form in which a fragment still adds something, or why it adds nothing. */
  whatIsNew(fragment: Fragment): Fragment | 'duplicate' | 'overlap' {
    const { content, path = '', start_line = NaN, end_line = NaN } = fragment;
    if (this.#contents.has(content)) return 'duplicate';
    const met = (this.#spans.get(path) ?? []).filter(
      ({ start, end }) => start <= end_line && start_line <= end,
    );
    if (met.length === 0) return fragment;
    if (met.some(({ start, end }) => start <= start_line && end_line <= end)) return 'overlap';
    // Part of it is there in full, so an outline of the whole is all that it can add.
    const outline = atDepth(fragment, FULL_DEPTH - 1);
    return outline.depth < FULL_DEPTH ? outline : 'overlap';
  }
}
