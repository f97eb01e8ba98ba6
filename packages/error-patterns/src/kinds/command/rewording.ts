import type { Call } from '../../calls/call';
import { onAnyUse, onHead, onProgramWord, onWord, triggersOf } from '../../calls/triggers';
import { isFileName, isFlag, joinTokens } from '../../calls/typed-words';
import type { Fix } from '../../model/pattern';
import {
  changedPiece,
  isName,
  isOperand,
  valuesOf,
  type Difference,
  type FailedCall,
  type Token,
} from './difference';

/** What a fix needs in order to be told from others, to be worded, and to be applied to other calls. */
export type Change = Pick<Fix, 'key' | 'marks' | 'triggers' | 'broader'> &
  Required<Pick<Fix, 'change'>>;

/** Words were replaced, added or dropped, or the call was run in another folder. */
export function reworded(failure: FailedCall, next: Call, all: Difference): Change | undefined {
  const { call: failed, fault, subject } = failure;
  const difference = withoutNoise(failure, all);
  const { removed, added } = difference;
  const cd = folderChange(failed, next);
  const { from, to } = spell(failure, difference);
  const replaced = { sort: 'replace', from, to: cd + to } as const;
  const key = cd + keyOf(difference, fault === 'program');
  const [lost] = removed;
  if (!lost && added.length > 0)
    return { key, change: replaced, marks: marksOf(failed, next, added) };
  if (!lost) {
    const change = cd ? replaced : ({ sort: 'root', from: failed.folder, to } as const);
    return failed.folder === next.folder
      ? undefined
      : { key: `in ${next.folder}`, change, marks: [] };
  }

  const dropped = fault === 'program' ? from : joinTokens(removed.map(({ text }) => text));
  const change =
    added.length === 0 && !cd ? ({ sort: 'drop', from: dropped, to } as const) : replaced;
  if (namesItsWord(failure)) return { key, change, marks: [] };

  // An operand that is wrong for one of a program's subcommands is wrong for them all.
  const is_named = lost.value === subject && isOperand(lost) && added.length === 1;
  const [was, is] = changedPiece(difference) ?? (is_named ? valuesOf([lost, ...added]) : []);
  if (was && is && triggersOf(failed).includes(onProgramWord(failed, was))) {
    const triggers = [onProgramWord(failed, was)];
    return {
      key: `-${was} +${is}`,
      change: { sort: 'replace', from: was, to: is },
      marks: [`!has:${was}`],
      triggers,
    };
  }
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

/** `cd web && `, if the call worked in another folder. Options that move on from a folder follow its name. */
export function folderChange(failed: Call, next: Call): string {
  const [was, is = ''] = [failed, next].map(({ folder }) => folder.split(/(?:^| )-/)[0]);
  return was === is || is === '' ? '' : `cd ${is} && `;
}

/** The word's own trigger, if calls are looked up by such words. */
export function triggerOf(call: Call, word: string): string {
  const trigger = onWord(call, word.replace(/=$/, ''));
  return triggersOf(call).includes(trigger) ? trigger : onHead(call);
}

/** The error named the program, task or flag at fault, or something that they need. */
const namesItsWord = ({ fault, subject, named }: FailedCall) =>
  fault === 'word'
    ? named && subject?.startsWith('-') === true
    : ['program', 'task', 'inner'].includes(fault);

/** Where the error named what was at fault, the two calls' operands may differ by chance. */
function withoutNoise(failure: FailedCall, difference: Difference): Difference {
  if (!namesItsWord(failure)) return difference;
  const { removed, added } = difference;
  const is_flag = failure.fault === 'word';
  // What follows a short flag may as well be the file to work on.
  const isValue = ({ owner, value }: Token) =>
    owner !== undefined &&
    (owner.changed || (is_flag && owner.value === failure.subject?.split(' ')[0])) &&
    (/^--|=$/.test(owner.value) || failure.call.typed.length === 1 || !isFileName(value));
  const isSubcommand = ({ value }: Token) =>
    failure.fault === 'task' && /^[a-z]+$/.test(value) && removed.every(({ leads }) => leads);
  const matters = (token: Token) =>
    token.leads || isName(token) || isValue(token) || isSubcommand(token);
  return {
    ...difference,
    removed: removed.filter(is_flag ? matters : ({ leads }) => leads),
    added: added.filter(matters),
  };
}

/** The changed words of each call, among as few others as make them a command. */
function spell({ call, fault, subject }: FailedCall, difference: Difference) {
  const { before, after, removed, added } = difference;
  const head = call.head.split(' ');
  const end = fault === 'task' ? head.indexOf(subject ?? '') + 1 : 0;
  const context = new Set(fault === 'program' ? [subject] : head.slice(0, end || undefined));
  // A flag with `=` needs its value.
  for (const { owner, value } of [...before, ...after])
    if (owner?.changed && owner.value.endsWith('=') && fault !== 'program') context.add(value);

  // What stands between those words stays, so that they still read as a command.
  for (const [tokens, changed] of [
    [before, removed],
    [after, added],
  ] as const) {
    const last = tokens.findLastIndex(
      (token) => changed.includes(token) || (token.leads && context.has(token.value)),
    );
    const end = tokens[last]?.value === '--' ? last + 2 : last;
    for (const token of tokens.slice(0, Math.max(end, 0)))
      if (!token.changed) context.add(token.value);
  }
  const say = (tokens: Token[], changed: Token[]) => {
    const said = tokens.filter(
      (token) =>
        changed.includes(token) || context.has(token.value) || context.has(`./${token.value}`),
    );
    const isData = (token: Token) => !token.changed && !token.leads && /[^\w=-]/.test(token.text);
    return joinTokens(said.map((token) => (isData(token) ? '…' : token.text))).replace(
      /…( …)+/g,
      '…',
    );
  };
  const is_program =
    fault === 'program' &&
    before.find((token) => !isName(token) && !token.owner)?.value === subject;
  return { from: is_program ? (subject ?? '') : say(before, removed), to: say(after, added) };
}

/** What is the same whenever this change is made: its flags, but not the values that they were given. */
function keyOf({ removed, added }: Difference, of_program: boolean): string {
  if (of_program)
    return valuesOf(
      added.filter(({ leads, owner, value }) => leads && !owner && value !== 'run'),
    ).join(' ');
  const [was = [], is = []] = [removed, added].map((tokens) => {
    const has_name = tokens.some((token) => isName(token) && !token.leads);
    const telling = tokens.filter(
      (token) => isName(token) || (isOperand(token) && (token.leads || !has_name)),
    );
    return valuesOf(telling).flatMap((word) =>
      /^-[A-Za-z]{2,4}$/.test(word) ? Array.from(word.slice(1), (flag) => `-${flag}`) : word,
    );
  });
  const only = (words: string[], others: string[], sign: string) =>
    words.filter((word) => !others.includes(word)).map((word) => sign + word);
  return [...only(was, is, '-'), ...only(is, was, '+')].join(' ');
}

/** What a call needs in order to count as mended already, whatever values it gives. */
function marksOf(failed: Call, next: Call, [first]: Token[]): string[] {
  const marks = next.marks.filter((mark) => !failed.marks.includes(mark));
  const circumstances = marks.filter((mark) => !isFlag(mark));
  if (marks.length > 0) return circumstances.length > 0 ? circumstances : marks;
  const is_argument = failed.operands.length === 0 && !first?.leads && first?.value !== '--';
  return [is_argument ? 'operand' : `has:${first?.value}`];
}
