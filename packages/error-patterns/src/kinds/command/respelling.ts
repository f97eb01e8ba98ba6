import type { Call } from '../../calls/call';
import { onAnyUse, onHead, onProgramWord, onWord, triggersOf } from '../../calls/triggers';
import { isFileName, isFlag, joinTokens, slotOf, unquotedText } from '../../calls/typed-words';
import type { OpenFailure } from '../../engine/plan-state';
import { isRisky } from '../../engine/risk';
import type { Fix } from '../../model/pattern';
import {
  changedPiece,
  compare,
  isName,
  isOperand,
  valuesOf,
  type Difference,
  type Token,
} from './difference';
import { sameJob } from './same-job';

/** What a fix needs in order to be told from others, to be worded, and to be applied to other calls. */
type Change = Pick<Fix, 'key' | 'marks' | 'triggers' | 'broader'> & Required<Pick<Fix, 'change'>>;

/** Characters that the shell acts on unless they are quoted. */
const SPECIAL = /[*?[{(<>$!#~^`]/g;

export function toFix(kind: Fix['kind'], key: string, text: string): Fix {
  return { key, kind, text, marks: [], plans: 1, suppresses: false, uncertain: false };
}

/** The call as a fix, if it did the failed one's job by other words. */
export function findRespelling(failure: OpenFailure, next: Call): Fix | undefined {
  const difference = compare(failure.call, next);
  const certainty = sameJob(failure, next, difference);
  const change =
    certainty &&
    (quoted(failure.call, next, difference) ??
      reworded(failure, next, withoutNoise(failure, difference)) ??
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

/** `cd web && `, if the call worked in another folder. A folder's name is followed by any option that moves on from it. */
function folderChange(failed: Call, next: Call): string {
  const [was, is = ''] = [failed, next].map(({ folder }) => folder.split(/(?:^| )-/)[0]);
  return was === is || is === '' ? '' : `cd ${is} && `;
}

/** Where the error named the word at fault, the call's other operands may differ by chance. */
function withoutNoise({ fault, subject }: OpenFailure, difference: Difference): Difference {
  const is_flag = fault === 'word' && subject?.startsWith('-');
  if (!is_flag && fault !== 'program' && fault !== 'task' && fault !== 'inner') return difference;
  const goesWithFlag = ({ owner, value }: Token) =>
    owner !== undefined &&
    (owner.value.endsWith('=') ? owner.changed : (owner.changed || is_flag) && !isFileName(value));
  const matters = (token: Token) =>
    token.leads ||
    isName(token) ||
    token.value === '--' ||
    (fault === 'task' &&
      /^[a-z]+$/.test(token.value) &&
      difference.removed.every(({ leads }) => leads)) ||
    goesWithFlag(token);
  const removed = difference.removed.filter((token) => (is_flag ? matters(token) : token.leads));
  const is_same_command = removed.length === 0 && difference.added.every(({ leads }) => !leads);
  const keeps_flags = fault !== 'inner' || is_same_command || !difference.removed.some(isOperand);
  return {
    ...difference,
    removed,
    added: difference.added.filter((token) => token.leads || (keeps_flags && matters(token))),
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
  const change = { sort: 'quote', from: special ?? '', to: `${next.head} ${word.text}` } as const;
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

/** Words were replaced, added or dropped, or the call was run in another folder. */
function reworded(
  { call: failed, fault, subject }: OpenFailure,
  next: Call,
  difference: Difference,
): Change | undefined {
  const { before, after, removed, added } = difference;
  const cd = folderChange(failed, next);
  const head = failed.head.split(' ');
  const end = fault === 'task' ? head.indexOf(subject ?? '') + 1 : head.length;
  const context = new Set(fault === 'program' ? [subject] : head.slice(0, end || undefined));
  // A value needs its flag, and a flag with `=` its value.
  for (const { owner, value } of [...before, ...after]) {
    if (owner && [...removed, ...added].some((token) => token.owner === owner))
      context.add(owner.value);
    if (owner?.changed && owner.value.endsWith('=') && fault !== 'program') context.add(value);
  }
  const isSaid = ({ value, leads }: Token) =>
    context.has(value) || (leads && context.has(`./${value}`));
  const say = (tokens: Token[], changed: Token[]) =>
    joinTokens(
      tokens.filter((token) => changed.includes(token) || isSaid(token)).map(({ text }) => text),
    );
  const from = fault === 'program' ? (subject ?? '') : say(before, removed);
  const to = say(after, added);
  if (removed.length + added.length === 0) {
    if (failed.folder === next.folder) return undefined;
    const change = cd
      ? ({ sort: 'replace', from, to: cd + to } as const)
      : ({ sort: 'root', from: failed.folder, to } as const);
    return { key: `in ${next.folder}`, change, marks: [] };
  }

  const key = cd + keyOf(difference, fault === 'program');
  if (removed.length === 0)
    return {
      key,
      change: { sort: 'replace', from, to: cd + to },
      marks: marksOf(failed, next, added),
    };
  const change =
    added.length === 0 && !cd
      ? ({
          sort: 'drop',
          from: fault === 'program' ? from : joinTokens(removed.map(({ text }) => text)),
          to,
        } as const)
      : ({ sort: 'replace', from, to: cd + to } as const);
  const [lost] = removed;
  if (!lost || (fault !== 'other' && fault !== 'word') || subject?.startsWith('-'))
    return { key, change, marks: [] };

  // An operand that is wrong for one of a program's subcommands is wrong for them all.
  const [was, is] =
    changedPiece(difference) ??
    (lost.value === subject && isOperand(lost) && added.length === 1
      ? [subject, added[0]?.value]
      : []);
  if (was && is && triggersOf(failed).includes(onProgramWord(failed, was)))
    return {
      key: `-${was} +${is}`,
      change: { sort: 'replace', from: was, to: is },
      marks: [`!has:${was}`],
      triggers: [onProgramWord(failed, was)],
    };
  const trigger =
    lost.leads && !isFlag(lost.value) ? onHead(failed) : triggerOf(failed, lost.value);
  return {
    key,
    change,
    marks: [`!has:${lost.value}`],
    triggers: [trigger],
    broader: onAnyUse(failed),
  };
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
  const flag = valuesOf(before).find(
    (value) => isFlag(value) && slotOf(value, failed) !== slotOf(value, next),
  );
  if (flag === undefined)
    return { key: to, change: { sort: 'replace', from: failed.text, to }, marks: [] };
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

/** The word's own trigger, if calls are looked up by such words. */
function triggerOf(call: Call, word: string): string {
  const trigger = onWord(call, word.replace(/=$/, ''));
  return triggersOf(call).includes(trigger) ? trigger : onHead(call);
}

/** What is the same whenever this change is made: its flags, but not the values that they were given. */
function keyOf({ removed, added }: Difference, of_program: boolean): string {
  const telling = (tokens: Token[]) => {
    const adds_name = tokens.some((token) => isName(token) && !token.leads);
    return valuesOf(
      tokens.filter((token) => isName(token) || (isOperand(token) && (token.leads || !adds_name))),
    );
  };
  if (of_program)
    return valuesOf(
      added.filter((token) => token.leads && !token.owner && token.value !== 'run'),
    ).join(' ');
  const [was = [], is = []] = [removed, added].map((tokens) =>
    telling(tokens).flatMap((word) =>
      /^-[A-Za-z]{2,4}$/.test(word) ? Array.from(word.slice(1), (flag) => `-${flag}`) : word,
    ),
  );
  const only = (words: string[], others: string[], sign: string) =>
    words.filter((word) => !others.includes(word)).map((word) => sign + word);
  return [...only(was, is, '-'), ...only(is, was, '+')].join(' ');
}

/** What a call needs in order to count as mended already, whatever values it gives. */
function marksOf(failed: Call, next: Call, added: Token[]): string[] {
  const marks = next.marks.filter((mark) => !failed.marks.includes(mark));
  const circumstances = marks.filter((mark) => !isFlag(mark));
  if (marks.length > 0) return circumstances.length > 0 ? circumstances : marks;
  const [first] = added;
  return failed.operands.length === 0 && !first?.leads && first?.value !== '--'
    ? ['operand']
    : [`has:${first?.value}`];
}
