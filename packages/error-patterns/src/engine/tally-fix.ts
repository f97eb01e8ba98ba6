import type { Fix } from '../model/pattern';

const KEPT_FIXES = 8;
const KEPT_TRIGGERS = 20;

/** A fix that an earlier release stored has another key, so what it says counts too. */
const isSame = (a: Fix, b: Fix) =>
  a.kind === b.kind &&
  (a.key === b.key ||
    (a.kind === 'instead' &&
      (a.change?.to ?? a.text) === (b.change?.to ?? b.text) &&
      a.change?.from === b.change?.from));

/** The fixes with one more plan's word for `fix`: the most proven first, and of equals the latest. */
export function tallyFix(fixes: Fix[], fix: Fix): Fix[] {
  const known = fixes.find((other) => isSame(other, fix));
  const others = fixes.filter((other) => other !== known).slice(0, KEPT_FIXES - 1);
  return [known ? generalise(known, fix) : fix, ...others].sort((a, b) => b.plans - a.plans);
}

/** The fixes less one plan's word for `fix`. */
export function untallyFix(fixes: Fix[], fix: Fix): Fix[] {
  return fixes
    .map((other) => (isSame(other, fix) ? { ...other, plans: other.plans - 1 } : other))
    .filter(({ plans }) => plans > 0)
    .sort((a, b) => b.plans - a.plans);
}

/** What two plans' versions of one fix have in common. */
function generalise(known: Fix, fix: Fix): Fix {
  // What was judged harmless, or was approved, isn't replaced by an example that is neither.
  const is_worse = (fix.uncertain && !known.uncertain) || (fix.risky === true && !known.risky);
  if (is_worse) return { ...known, plans: known.plans + 1 };
  const merged = { ...fix, plans: known.plans + 1 };
  if (!known.unapproved) delete merged.unapproved;
  if (fix.change && known.change) {
    const { from, to } = fix.change;
    const change = {
      from: commonWords(known.change.from, from),
      to: commonWords(known.change.to, to),
    };
    merged.change = { ...fix.change, ...change };
  }
  if (fix.triggers) {
    const all = [...new Set([...(known.triggers ?? []), ...fix.triggers])].slice(-KEPT_TRIGGERS);
    merged.triggers = fix.broader !== undefined && all.length > 1 ? [fix.broader] : all;
  }
  return merged;
}

/** `push -u origin …`, of `push -u origin a` and `push -u origin b`. */
function commonWords(earlier: string, later: string): string {
  const [a, b] = [earlier.split(' '), later.split(' ')];
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (a.length !== b.length)
    return short.every((word) => long.includes(word)) ? short.join(' ') : later;
  const shapeOf = (word = '') =>
    `${/^[\w-]+=/.exec(word)?.[0] ?? ''}…${/\.[a-z]+$/.exec(word)?.[0] ?? ''}`;
  return b
    .map((word, at) =>
      word === a[at] ? word : shapeOf(word) === shapeOf(a[at]) ? shapeOf(word) : '…',
    )
    .join(' ');
}
