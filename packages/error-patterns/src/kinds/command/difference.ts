import type { Call } from '../../calls/call';
import { isFlag, piecesOf, tokensOf, unquote } from '../../calls/typed-words';
import type { OpenFailure } from '../../engine/plan-state';

/** What comparing a failed call with a later one needs to know of the failure. */
export type FailedCall = Pick<
  OpenFailure,
  'call' | 'fault' | 'subject' | 'named' | 'attempts' | 'suggestion'
>;

export interface Token {
  /** As typed, and without its quotes. */
  text: string;
  value: string;
  /** The other call lacks it. */
  changed: boolean;
  /** It stands before the end of the head: a variable, a wrapper, the program or a subcommand. */
  leads: boolean;
  /** The flag or variable before it, whose value it may be. */
  owner: Token | undefined;
}

/** Two calls, word by word. */
export interface Difference {
  before: Token[];
  after: Token[];
  removed: Token[];
  added: Token[];
}

export const isName = ({ value }: Token) => isFlag(value) || value.endsWith('=') || value === '--';
/** Neither a flag nor a variable, nor the value of one that changed with it. */
export const isOperand = (token: Token) => !isName(token) && !token.owner?.changed;
export const valuesOf = (tokens: Token[]) => tokens.map(({ value }) => value);

export function compare(failed: Call, next: Call): Difference {
  const [before, after] = [read(failed, next), read(next, failed)];
  const changed = (tokens: Token[]) => tokens.filter((token) => token.changed);
  return { before, after, removed: changed(before), added: changed(after) };
}

function read(call: Call, other: Call): Token[] {
  const unmatched = tokensOf(other).map(unquote);
  const texts = tokensOf(call);
  const endOf = ({ head }: Call) =>
    texts.findIndex((text) => unquote(text).split('/').at(-1) === head.split(/[ /]/).at(-1));
  const end = endOf(call);
  // A word put before the subcommand may have kept it from being read as one.
  const lead = Math.max(
    end,
    call.key.includes(' ') || !other.key.startsWith(`${call.key} `) ? 0 : endOf(other),
  );
  const tokens: Token[] = [];
  for (const [at, text] of texts.entries()) {
    const value = unquote(text);
    const match = unmatched.indexOf(value);
    if (match !== -1) unmatched.splice(match, 1);
    const previous = tokens.at(-1);
    // In `python -m pytest`, the word after the flag is the program.
    const owner =
      previous && previous.value !== '--' && isName(previous) && !isFlag(value) && at !== end
        ? previous
        : undefined;
    tokens.push({ text, value, changed: match === -1, leads: at <= lead, owner });
  }
  return tokens;
}

/** The one piece in which the only changed word differs, as in `master..HEAD` and `main..HEAD`. */
export function changedPiece({
  removed,
  added,
}: Difference): [from: string, to: string] | undefined {
  const [[was], [is]] = [removed, added];
  if (!was || !is || removed.length + added.length > 2 || was.leads) return undefined;
  const [a, b] = [piecesOf(was.value), piecesOf(is.value)];
  const [at, other] = [...a.keys()].filter((index) => a[index] !== b[index]);
  if (a.length === 1 || a.length !== b.length || at === undefined || other !== undefined)
    return undefined;
  return [a[at] ?? '', b[at] ?? ''];
}
