/** Tells a generated key from a name, by how many of its neighbouring characters could be English. */

/**
 * The letters that commonly follow each letter: the 200 most frequent pairs in the words of
 * Python's standard library and TypeScript's DOM declarations.
 */
const FOLLOWERS: Record<string, string> = {
  a: 'bcdgilmnprstuvy',
  b: 'aeilou',
  c: 'aehiklortu',
  d: 'adeiosu',
  e: 'acdefglmnprstvx',
  f: 'aefiloru',
  g: 'eirs',
  h: 'aeio',
  i: 'abcdefglmnoprstvz',
  k: 'e',
  l: 'adeilostuy',
  m: 'abeiop',
  n: 'acdefgilnostuv',
  o: 'bcdflmnoprstuvw',
  p: 'aeiloprstu',
  q: 'u',
  r: 'acdegimnorstuy',
  s: 'acehiopstuy',
  t: 'acehiloprstuy',
  u: 'belmnprst',
  v: 'aei',
  w: 'aeir',
  x: 't',
  y: 'p',
  z: 'e',
};

/** Names have about four such pairs in five; random letters fewer than one in three. */
const MOST_NATURAL_SHARE = 0.55;
/** Shorter than this, an abbreviation can't be told from a key. */
const SHORTEST_RANDOM = 12;
const LONG_PART = /[A-Za-z\d]{8}/;
const CAMEL_CASE = /^[a-z]{3,}(?:[A-Z][a-z]{3,}){2,}$/;
const JUDGED_LENGTH = 200;

/** Whether a machine, not a person, seems to have made this up. */
export function looksRandom(value: string): boolean {
  const sample = value.slice(0, JUDGED_LENGTH);
  if (sample.length < SHORTEST_RANDOM || /\s/.test(sample)) return false;
  // Hex is mostly digits and common letters.
  if (/^[\da-f-]{16,}$/i.test(sample) && /\d/.test(sample)) return /[a-f]/i.test(sample);
  if (!LONG_PART.test(sample) || CAMEL_CASE.test(sample)) return false;

  let pairs = 0;
  let natural = 0;
  for (const part of sample.match(/[A-Za-z\d]{2,}/g) ?? []) {
    for (let index = 1; index < part.length; index++, pairs++) {
      if (isNatural(part.slice(index - 1, index + 1))) natural++;
    }
  }
  return natural < MOST_NATURAL_SHARE * pairs;
}

function isNatural(pair: string): boolean {
  if (/^[a-z][A-Z]/.test(pair)) return false;
  const [first = '', second = ''] = pair.toLowerCase();
  return FOLLOWERS[first]?.includes(second) ?? /^\d\d/.test(pair);
}
