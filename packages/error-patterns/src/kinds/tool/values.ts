import { sha256 } from '@hardwon/core-types';
import type { Call } from '../../calls/call';

export type Value = string | number | boolean;
/** By dotted name. */
export type Arguments = Record<string, Value>;

const PAIR = /^(.+?)=("(?:\\.|[^"\\])*"|true|false|-?\d[\d.e+-]*)$/s;

/** From pairs such as `q="a"` and `limit=5`. Other text is passed over. */
export function readArguments(pairs: string[]): Arguments {
  return Object.fromEntries(
    pairs.flatMap((pair) => {
      const [, name = '', json = ''] = PAIR.exec(pair) ?? [];
      try {
        return [[name, JSON.parse(json) as Value]];
      } catch {
        return [];
      }
    }),
  );
}

export const argumentsOf = ({ marks }: Call) =>
  readArguments(marks.filter((mark) => !mark.startsWith('arg:')));

const WHOLE_SHAPES: [RegExp, string][] = [
  [/^$/, ''],
  [/^\d{4}-\d\d-\d\d$/, 'YYYY-MM-DD'],
  [/^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+)?$/, '<ISO 8601 time>'],
  [/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i, '<uuid>'],
  [/^[^\s@]+@[^\s@]+$/, '<email>'],
  [/^[a-z]+:\/\/\S+$/, '<url>'],
  [/^[[{].*[\]}…]$/s, '<JSON>'],
  [/^\p{Lu}+$/u, '<CAPITALS>'],
  [/^[\p{L}\p{M}\s'’.,_-]+$/u, '<text>'],
];
const RUN = /[\p{L}\p{M}\p{N}]+/gu;
/** A value of more pieces has no form worth telling. */
const FORMATTED =
  /^(?:[-_/:.#+$() ]{0,2}[\p{L}\p{M}\p{N}]+(?![\p{L}\p{M}\p{N}])){1,5}[-_/:.%) ]?$/u;

function shapeOfRun(run: string): string {
  if (/^\d+$/.test(run)) return '<digits>';
  if (/\d/.test(run)) return '<letters and digits>';
  return /^\p{Lu}+$/u.test(run) ? '<CAPITALS>' : '<letters>';
}

/** A value's form, as it would stand in a call, with nothing of its content: `"<CAPITALS>-<digits>"`. */
export function shapeOf(value: Value): string {
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'number') return Number.isInteger(value) ? '<whole number>' : '<decimal>';
  const whole = WHOLE_SHAPES.find(([pattern]) => pattern.test(value))?.[1];
  return `"${whole ?? (FORMATTED.test(value) ? value.replace(RUN, shapeOfRun) : '<text>')}"`;
}

/** Whether one is the other in another form: with a prefix, in capitals, as a number, or reordered. */
export function isSameContent(one: Value, other: Value): boolean {
  const runsOf = (value: Value) =>
    (
      String(value)
        .toLowerCase()
        .match(/\p{L}+|\d+/gu) ?? []
    ).map((run) => run.replace(/^0+(?=\d)/, ''));
  const [few = [], many = []] = [runsOf(one), runsOf(other)].sort((a, b) => a.length - b.length);
  return (
    few.length > 0 && (few.every((run) => many.includes(run)) || few.join('') === many.join(''))
  );
}

/** A date, a card, a phone, an address or a sentence. Not even its digest is kept: that could be guessed. */
export function looksPersonal(value: Value): boolean {
  const text = String(value);
  return text.length > 40 || text.includes('@') || text.replace(/\D/g, '').length >= 6;
}

export const digestOf = (value: Value) => sha256(JSON.stringify(value)).slice(0, 8);
