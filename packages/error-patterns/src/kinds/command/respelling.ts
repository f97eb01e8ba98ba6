import type { Call } from '../../calls/call';
import { onAllWords, onAnyUse, onHead } from '../../calls/triggers';
import { isFileName, isFlag, slotOf, unquotedText } from '../../calls/typed-words';
import { isRisky } from '../../engine/risk';
import type { Fix } from '../../model/pattern';
import { compare, valuesOf, type Difference, type FailedCall } from './difference';
import { folderChange, reworded, triggerOf, type Change } from './rewording';
import { sameJob } from './same-job';

/** Characters that the shell acts on unless they are quoted. */
const SPECIAL = /[*?[{(<>$!#~^`]/g;

export function toFix(kind: Fix['kind'], key: string, text: string): Fix {
  return { key, kind, text, marks: [], plans: 1, suppresses: false, uncertain: false };
}

/** The call as a fix, if it did the failed one's job by other words. */
export function findRespelling(failure: FailedCall, next: Call): Fix | undefined {
  const difference = compare(failure.call, next);
  const certainty = sameJob(failure, next, difference);
  const change =
    certainty &&
    (quoted(failure.call, next, difference) ??
      reworded(failure, next, difference) ??
      moved(failure.call, next, difference));
  if (!change) return undefined;
  const text = `${folderChange(failure.call, next)}${next.text}`;
  // A call's `text` may be cut before the flag that does the harm.
  const risky = isRisky(
    { kind: 'instead', text: next.typed.join(' ') },
    failure.call.typed.join(' '),
  );
  return {
    ...toFix('instead', change.key, text),
    ...change,
    risky,
    uncertain: certainty === 'guess',
  };
}

function quoted(
  failed: Call,
  next: Call,
  { before, after, removed, added }: Difference,
): Change | undefined {
  const [first] = removed;
  const word = after.find(
    ({ text, value, changed }) =>
      text !== value &&
      (changed
        ? first && added.length === 1 && value.startsWith(first.value)
        : removed.length + added.length === 0 && before.every((old) => old.text !== text)),
  );
  if (!word) return undefined;
  const [was, is] = [unquotedText(failed.text), unquotedText(next.text)];
  const special = word.value.match(SPECIAL)?.find((one) => was.includes(one) && !is.includes(one));
  const change = {
    sort: 'quote',
    from: special ?? '',
    to: [next.head, word.owner?.text ?? [], word.text].flat().join(' '),
  } as const;
  if (special)
    return {
      key: `quote ${special}`,
      change,
      marks: [`!unquoted:${special}`],
      triggers: [onHead(failed)],
      broader: onAnyUse(failed),
    };
  // A space shows only in the very word that it cut off.
  return first && { key: 'quote', change, marks: [], triggers: [triggerOf(failed, first.value)] };
}

/** The same words in another order. */
function moved(
  failed: Call,
  next: Call,
  { before, after, removed, added }: Difference,
): Change | undefined {
  if (removed.length + added.length > 0 || valuesOf(before).join() === valuesOf(after).join())
    return undefined;
  const to = next.text;
  const shifted = valuesOf(before).filter((value) => slotOf(value, failed) !== slotOf(value, next));
  const flag = shifted.find(isFlag) ?? shifted.findLast((value) => !isFileName(value));
  if (flag === undefined)
    return {
      key: to,
      change: { sort: 'replace', from: failed.text, to },
      marks: [],
      triggers: [onAllWords(failed)],
    };
  const marks = [`!${slotOf(flag, failed)}:${flag}`];
  const key = `${slotOf(flag, next)}:${flag}`;
  return {
    key,
    change: { sort: 'move', from: flag, to },
    marks,
    triggers: [triggerOf(failed, flag)],
    broader: onAnyUse(failed),
  };
}
