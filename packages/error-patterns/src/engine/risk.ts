import { harmsIn, preparationOf } from '../calls/effects';
import { loosens } from '../calls/loosens';
import type { Fix } from '../model/pattern';

/** Whether a fix needs approval: it is taught unasked only if it is known to do no new harm. */
export function isRisky({ kind, text }: Pick<Fix, 'kind' | 'text'>, failed_call: string): boolean {
  if (kind === 'first') return preparationOf(text) === undefined;
  if (kind !== 'instead') return false;
  const before = harmsIn(failed_call);
  const harms = harmsIn(text);
  return (
    harms.some((harm) => !before.includes(harm)) || loosens(failed_call, text, harms.length > 0)
  );
}

/** How the first release worded a fix, which it did without asking whether the fix was harmless. */
const UNVETTED = /^(?:It worked after `(.+)`|`(.+)` worked instead)(?: \(in [\w ]+\))?$/;

export const isUnvetted = (advice: string) => UNVETTED.test(advice);

/** Whether advice is in those words, as a lessons file may still hold it, and does harm. */
export function isUnvettedHarm(advice: string, failed_call: string): boolean {
  const [, first, instead] = UNVETTED.exec(advice) ?? [];
  if (first !== undefined) return harmsIn(first).length > 0;
  return instead !== undefined && isRisky({ kind: 'instead', text: instead }, failed_call);
}
