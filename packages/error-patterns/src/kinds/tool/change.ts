import { mentions } from '../../match/mentions';
import type { Fix } from '../../model/pattern';
import type { Masker } from './mask';
import {
  digestOf,
  isSameContent,
  looksPersonal,
  shapeOf,
  type Arguments,
  type Value,
} from './values';

/** An argument before and after. It was added if it has no `from`, and dropped if it has no `to`. */
interface Change {
  from?: [name: string, value: Value];
  to?: [name: string, value: Value];
}

/** What says whether a value may be quoted. */
export interface Quoting {
  masker: Masker;
  /** Nothing of the call is a user's. */
  is_public: boolean;
  /** Whether three users have sent it. For a `code`, three plans do where users aren't known. */
  isAgreed(value: Value, code?: boolean): boolean;
}

const MOST_CHANGES = 3;
/** Such as `ORD-` or `cus_`. */
const CODE_PREFIX = /^\p{L}{1,3}[-_#:]?$/u;

/**
 * Each argument's name, shape and value, as marks. A fix's own marks say which of them put a call
 * at risk: `not` marks one that it lacks, and `chosen` a value for which a better one is known.
 */
export function riskMarks(given: Arguments): string[] {
  return Object.entries(given).flatMap(([dotted, value]) => {
    const name = digestOf(dotted.replace(/\.\d+/g, '[]'));
    return [
      `given:${name}`,
      `shaped:${name} ${shapeOf(value)}`,
      `equal:${name} ${digestOf(value)}`,
    ];
  });
}

/** It knows only that one value fails, and not what to send instead. */
export const isExact = ({ marks }: Fix) => marks.every((mark) => mark.startsWith('equal:'));

function isBlamed(error: string, [name, value]: [string, Value]): boolean {
  const leaf =
    name
      .replace(/(?:\.\d+)+$/, '')
      .split('.')
      .at(-1) ?? '';
  return mentions(error, leaf) || (String(value).length > 1 && mentions(error, String(value)));
}

function findChanges(before: Arguments, after: Arguments): Change[] {
  const added = Object.entries(after).filter(([name]) => !Object.hasOwn(before, name));
  const dropped = Object.entries(before).filter(([name]) => !Object.hasOwn(after, name));
  const renamed = dropped.map((from): Change => {
    const alike = added.findIndex(([, value]) => isSameContent(from[1], value));
    const at = dropped.length === 1 && added.length === 1 ? 0 : alike;
    return { from, to: at === -1 ? undefined : added.splice(at, 1)[0] };
  });
  const altered = Object.entries(before).flatMap((from): Change[] => {
    const value = Object.hasOwn(after, from[0]) ? after[from[0]] : undefined;
    return value === undefined || value === from[1] ? [] : [{ from, to: [from[0], value] }];
  });
  // A list's later items say nothing that its first doesn't.
  const isLaterItem = ({ from, to }: Change) =>
    !(from && to) && /\.[1-9]\d*(?:\.|$)/.test((from ?? to)?.[0] ?? '');
  return [...renamed, ...altered, ...added.map((to) => ({ to }))].filter(
    (one) => !isLaterItem(one),
  );
}

/** The change that made a tool's call work, with no user's values in it. Undefined if that isn't clear. */
export function findFix(
  tool: string,
  before: Arguments,
  after: Arguments,
  quoting: Quoting,
): Fix | undefined {
  const all = findChanges(before, after);
  const isReformed = ({ from, to }: Change) => from && to && isSameContent(from[1], to[1]);
  const blamed = all.filter(({ from, to }) =>
    [from, to].some((side) => side && isBlamed(quoting.masker.error, side)),
  );
  const sure = blamed.length > 0 ? blamed : all.filter(isReformed);
  const changes = sure.length > 0 || all.length > 1 ? sure : all;
  const told = changes.flatMap(
    (change) => tell(change, Boolean(isReformed(change)), quoting) ?? [],
  );
  if (told.length === 0 || changes.length > MOST_CHANGES) return undefined;

  const call = (side: 'from' | 'to') =>
    `${tool}(${told
      .map((one) => one[side])
      .filter(Boolean)
      .join(', ')})`;
  return {
    key: told.map(({ key }) => key).join(', '),
    kind: 'instead',
    text: call('to'),
    before: call('from'),
    marks: told.map(({ mark }) => mark),
    plans: 1,
    suppresses: false,
    uncertain: sure.length === 0,
    risky: false,
  };
}

/** One change in words, what makes it the same as another, and the mark of a call that lacks it. */
function tell({ from, to }: Change, is_reformed: boolean, quoting: Quoting) {
  const { masker, is_public } = quoting;
  const isCommon = (value: Value) =>
    masker.isNamed(value) || (!looksPersonal(value) && quoting.isAgreed(value));
  const show = ([name, value]: [string, Value], quoted: boolean) =>
    `${masker.name(name)}=${quoted ? JSON.stringify(value) : shapeOf(value)}`;
  const [given, shaped, equal] = riskMarks(Object.fromEntries([from ?? to ?? []]) as Arguments) as [
    string,
    string,
    string,
  ];

  if (!from || !to || from[0] !== to[0]) {
    const names = [from, to].map((side) => (side ? masker.name(side[0]) : ''));
    const shown = to && show(to, masker.isNamed(to[1]));
    return {
      from: from && show(from, false),
      to: shown,
      key: names.join('>'),
      mark: from ? given : `not ${given}`,
    };
  }
  const is_choice = isCommon(to[1]) && !(is_reformed && !masker.isNamed(to[1]));
  const reshaped = shapeOf(from[1]) !== shapeOf(to[1]);
  if (!is_choice && reshaped) {
    const shown = withPrefix(from[1], to, quoting) ?? show(to, false);
    return {
      from: show(from, false),
      to: shown,
      key: `${show(from, false)}>${shapeOf(to[1])}`,
      mark: shaped,
    };
  }
  if (!reshaped && looksPersonal(from[1])) return undefined;
  const was = show(from, is_public || isCommon(from[1]));
  if (is_choice)
    return {
      from: was,
      to: show(to, true),
      key: show(to, true),
      mark: reshaped ? shaped : `chosen ${equal}`,
    };
  return {
    from: was,
    to: is_public ? show(to, true) : `${masker.name(to[0])}=<another value>`,
    key: equal,
    mark: equal,
  };
}

/** `id="ORD-<digits>"`, where the value gained a prefix that is no one's own. */
function withPrefix(
  before: Value,
  [name, after]: [string, Value],
  quoting: Quoting,
): string | undefined {
  const [rest, whole] = [String(before), String(after)];
  const prefix = whole.slice(0, -rest.length);
  if (rest === '' || !whole.endsWith(rest) || !/^[\p{L}_#:/-]{1,20}$/u.test(prefix))
    return undefined;
  const is_common =
    quoting.is_public ||
    quoting.masker.showsPrefix(prefix, whole) ||
    quoting.isAgreed(prefix, CODE_PREFIX.test(prefix));
  return is_common ? `${quoting.masker.name(name)}="${prefix}${shapeOf(rest).slice(1)}` : undefined;
}
