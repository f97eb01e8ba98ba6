import type { Fragment, PackedFragment } from '../fragment';
import { Packing, type Cost } from '../packing/packing';
import type { TokenCounter } from '../packing/token-counter';
import { renderBlock, renderHeader, renderText } from './render';
import { Shown } from './shown';

/** A fragment that was ranked, pinned or grouped, and left out. */
export interface DroppedFragment extends Pick<
  Fragment,
  'uko_node' | 'score' | 'path' | 'start_line' | 'end_line'
> {
  reason: 'budget' | 'duplicate' | 'overlap';
}

export interface Filling {
  /** Best first. A fragment's `tokens` includes its header. */
  fragments: PackedFragment[];
  /** Best first. */
  dropped: DroppedFragment[];
  text: string;
  /** The count of `text`. It is never more than the budget leaves. */
  tokens: number;
}

/** Packing again aims just under the budget, so that it usually fits at once. */
const AIM = 0.99;
const MOST_ROUNDS = 3;
/** In tokens: about one long header. */
const NEARLY_FULL = 32;

/**
 * Packs by the cost of each block, then counts the final text, which is what the budget is about.
 * The two differ, since neighbours share a header and tokens may merge across a border.
 */
export function fillBudget(units: Fragment[][], available: number, counter: TokenCounter): Filling {
  const cost = blockCost(counter);
  const fill = (allowance: number): Filling => {
    const { fragments, dropped } = pack(units, new Packing(allowance, cost));
    const text = renderText(fragments);
    return { fragments, dropped, text, tokens: text === '' ? 0 : counter.count(text) };
  };

  let best: Filling | undefined;
  for (let round = 1, allowance = available; ; round++) {
    const filling = fill(allowance);
    const fits = filling.tokens <= available;
    if (fits && filling.tokens >= (best?.tokens ?? 0)) best = filling;
    // Less than was spent whenever the text is too long, so one that fits is always reached.
    const next = Math.floor((sumTokens(filling.fragments) * available * AIM) / filling.tokens);
    const may_gain =
      next * AIM > allowance && filling.dropped.some(({ reason }) => reason === 'budget');
    if (best !== undefined && (round >= MOST_ROUNDS || (fits && !may_gain))) return best;
    allowance = next;
  }
}

/** Remembers the exact counts, since a second round meets the same blocks. */
function blockCost(counter: TokenCounter): Cost {
  const known = new Map<string, number>();
  return (fragment, room) => {
    // Once the budget is nearly full, the header alone rules out each of the thousands that remain.
    if (room < NEARLY_FULL && counter.count(renderHeader(fragment), room) > room) return Infinity;
    const block = renderBlock(fragment);
    const tokens = known.get(block) ?? counter.count(block, room);
    if (tokens <= room) known.set(block, tokens);
    return tokens;
  };
}

function pack(units: Fragment[][], packing: Packing): Pick<Filling, 'fragments' | 'dropped'> {
  const shown = new Shown();
  const dropped: DroppedFragment[] = [];
  for (const unit of units) {
    const [first] = unit;
    // What the caller pinned or grouped stays whole, even if it repeats something.
    const is_free = first !== undefined && !first.pinned && first.group === undefined;
    const form = is_free ? shown.whatIsNew(first) : undefined;
    const taken = typeof form === 'string' ? [] : packing.offer(form === undefined ? unit : [form]);
    for (const fragment of taken) shown.add(fragment);
    if (taken.length > 0) continue;
    const reason = typeof form === 'string' ? form : 'budget';
    for (const { uko_node, score, path, start_line, end_line } of unit) {
      dropped.push({
        uko_node,
        score,
        reason,
        ...(path !== undefined && { path, start_line, end_line }),
      });
    }
  }
  return { fragments: packing.packed, dropped };
}

function sumTokens(fragments: PackedFragment[]): number {
  return fragments.reduce((sum, { tokens }) => sum + tokens, 0);
}
