import { QUOTED } from './particulars';
import { describesErrors, singular, speaksOfTrouble } from './vocabulary';

const ASIDE = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>/g;
const ADVICE = /[.;?!] +(?=\S)| (?:did you mean|perhaps|maybe) /i;

/** Places in a sentence that hold a name, even if it is spelled like an ordinary word. */
const NAMES = [
  // "value is not a function"
  /^\w+(?= (?:is not|can(?:not|'t) be|(?:re)?declared) )/,
  // "variable key might not have been initialized"
  /(?<=\b(?:[Vv]ariable|[Mm]ethod|[Ff]unction|[Cc]lass|[Mm]odule|[Pp]ackage|[Tt]able|[Cc]olumn|[Ff]ield|branch|remote|refspec|[Kk]ey) )(?!(?:is|was|has|does|might|not) )\w+(?= (?:is|was|has|does|cannot|might|already|in|not) )/g,
  // "cannot be converted to Object"
  /(?<=(?:^| )[a-z]+ )(?!Not |Found)[A-Z][a-z]+\b/g,
  // "is int, not string"
  /\b(?:u?int|float|double|long|char|bool(?:ean)?|str(?:ing)?|bytes?|list|tuple|dict)\b/g,
];

/** What follows one of these tells where or why, which differs from one occurrence to the next. */
const CIRCUMSTANCES = new Set(
  'as at because before but by for from in near on over when while with'.split(' '),
);

/** At either end of a clause, these only led to a name. */
const CONNECTIVES = new Set(['a', 'an', 'and', 'of', 'or', 'to']);

/** The word after one of these says what is wrong, even if the vocabulary lacks it. */
const NEGATION =
  /(?:^| )(?:not(?: an?)?|no|such|cannot|\w+n't|bad|illegal|invalid|unknown|(?:unable|failed|attempt) to)$/i;

/** Enough to tell errors apart; longer messages go on to particulars. */
const MOST_WORDS = 6;
const MOST_CLAUSES = 2;

/** One error that a tool words in several ways. */
const SYNONYMS: [pattern: RegExp, gist: string][] = [
  [/command not found|^[^\s:]+: not found$/, 'command not found'],
  [/^expected (?:.{3} or )?['‘`];['’`]|^';' expected/, 'expected ;'],
  [/is not valid JSON|(?:in|after) JSON at position|end of JSON input/, 'invalid JSON'],
  [/^Cannot read propert/, 'cannot read property of nothing'],
  [/^Cannot set propert/, 'cannot set property of nothing'],
  [/declared (?:and|but) not used/, 'declared and not used'],
  [/^(?:unknown|unrecognized|invalid) (?:option|switch) /, 'unknown option'],
  [/^unexpected EOF while looking for matching|Unterminated quoted string/, 'unclosed quote'],
];

/**
 * What a message says once its particulars are gone: `table users already exists` and `table "a b"
 * already exists (1)` both give `table already exists`. It needs no knowledge of the tool.
 */
export function gistOf(message: string): string {
  const synonym = SYNONYMS.find(([pattern]) => pattern.test(message));
  if (synonym) return synonym[1];
  const clauses = clausesOf(message);
  const gist = clauses.map(describingWords).filter(Boolean).slice(0, MOST_CLAUSES).join(': ');
  const saysEnough = gist.split(' ').length > 2 || gist.endsWith('ed') || speaksOfTrouble(gist);
  return saysEnough ? gist : plainWords(clauses.flat());
}

/** The words of each clause of the first sentence, with `_` for what is surely a name. */
function clausesOf(message: string): string[][] {
  const bare = message.replace(QUOTED, '_').replace(ASIDE, '_').replace(ASIDE, '_');
  const [sentence = ''] = bare.split(ADVICE, 1);
  const clauses = sentence.split(/: +|：| -+ /).map((clause) => clause.trim());
  // A clause of one word, as in "cat: notes: Is a directory", is a name.
  const telling = clauses.filter((clause) => clause.includes(' ') || speaksOfTrouble(clause));
  return (telling.length > 0 ? telling : clauses.slice(0, 1)).map((clause) =>
    NAMES.reduce((text, name) => text.replace(name, '_'), clause).split(/\s+/),
  );
}

function describingWords(tokens: string[]): string {
  const kept: string[] = [];
  let isCounted = false;
  for (const [index, token] of tokens.entries()) {
    const word = /^([A-Za-z][a-z'-]*|[A-Z]+)[.,:!]?$/.exec(token)?.[1]?.toLowerCase() ?? '_';
    if (kept.length > 1 && CIRCUMSTANCES.has(word)) break;
    isCounted ||= /^\d+$/.test(token);
    const isNegated =
      /^[a-z]{3,}[.,]?$/.test(token) && NEGATION.test(`${tokens[index - 2]} ${tokens[index - 1]}`);
    if (isNegated || describesErrors(word)) kept.push(isCounted ? singular(word) : word);
    if (kept.length === MOST_WORDS || (kept.length > 1 && token.endsWith(','))) break;
  }
  const isTelling = (word: string) => !CONNECTIVES.has(word);
  return kept.slice(kept.findIndex(isTelling), kept.findLastIndex(isTelling) + 1).join(' ');
}

/** For a message in another language, or in none of the usual words. */
function plainWords(tokens: string[]): string {
  const words = tokens.filter((token) => !/[\d_/\\=$]|\.\w|[a-z][A-Z]|^-*$/.test(token));
  return words
    .slice(0, MOST_WORDS)
    .join(' ')
    .replace(/[.,:!](?= |$)/g, '')
    .toLowerCase();
}
