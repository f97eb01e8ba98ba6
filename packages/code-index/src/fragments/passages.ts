import type { CodeSymbol } from '../parse/outline';

/** A symbol, with its place among the others. */
export interface NestedSymbol extends CodeSymbol {
  /** Such as `Pool.close`. */
  full_name: string;
  level: number;
}

/** A run of lines that is shown or left out as one. A file's passages cover it, and don't overlap. */
export interface Passage {
  start_line: number;
  end_line: number;
  /** The innermost symbol that it belongs to. */
  symbol: NestedSymbol | undefined;
}

/** About a screen, or 500 tokens: small enough that a tight budget can be filled. */
const MOST_LINES = 50;
const MOST_CHARACTERS = 2400;
/** A shorter constant or field stays with its neighbours. */
const FEWEST_VALUE_LINES = 3;
const DEEPEST_LEVEL = 8;

const lengthOf = ({ start_line, end_line }: CodeSymbol) => end_line - start_line + 1;

/** Nests symbols by their lines. What is local to a short function is left out. */
export function nestSymbols(symbols: readonly CodeSymbol[]): NestedSymbol[] {
  const nested: NestedSymbol[] = [];
  let open: NestedSymbol[] = [];
  for (const symbol of symbols) {
    open = open.filter((outer) => outer.end_line >= symbol.end_line);
    const parent = open.at(-1);
    const is_local =
      (parent?.kind === 'function' || parent?.kind === 'value') && lengthOf(parent) <= MOST_LINES;
    if (is_local || open.length > DEEPEST_LEVEL) continue;
    const full_name = parent === undefined ? symbol.name : `${parent.full_name}.${symbol.name}`;
    const entry = { ...symbol, full_name, level: open.length };
    nested.push(entry);
    open.push(entry);
  }
  return nested;
}

export function splitPassages(
  lines: readonly string[],
  symbols: readonly NestedSymbol[],
): Passage[] {
  const owners = new Array<NestedSymbol | undefined>(lines.length).fill(undefined);
  for (const symbol of symbols) {
    if (symbol.kind === 'value' && lengthOf(symbol) < FEWEST_VALUE_LINES) continue;
    owners.fill(symbol, symbol.start_line - 1, symbol.end_line);
  }

  const runs: Passage[] = [];
  lines.forEach((line, place) => {
    const symbol = owners[place];
    const last = runs.at(-1);
    // Blank lines and closing brackets go with what they follow.
    const is_filler = symbol?.start_line !== place + 1 && /^[\s)\]};,]*(end)?$/.test(line);
    if (last !== undefined && (last.symbol === symbol || is_filler)) last.end_line = place + 1;
    else runs.push({ start_line: place + 1, end_line: place + 1, symbol });
  });
  return runs.flatMap((run) => cutToSize(run, lines));
}

/** Cuts a long run into parts of about equal length, after a blank line where one is near. */
function cutToSize({ start_line, end_line, symbol }: Passage, lines: readonly string[]): Passage[] {
  const parts: Passage[] = [];
  for (let start = start_line; start <= end_line;) {
    const left = end_line - start + 1;
    const most = Math.ceil(left / Math.ceil(left / MOST_LINES));
    let end = start;
    let blank = 0;
    for (let size = lines[start - 1]?.length ?? 0; end - start + 1 < most; end++) {
      size += (lines[end]?.length ?? 0) + 1;
      if (size > MOST_CHARACTERS) break;
      if (lines[end]?.trim() === '') blank = end + 1;
    }
    if (end < end_line && blank - start > ((end - start) * 2) / 3) end = blank;
    parts.push({ start_line: start, end_line: end, symbol });
    start = end + 1;
  }
  return parts;
}
