import { describesErrors, singular, speaksOfTrouble } from './vocabulary';

const QUOTED = /(?<!\w)(?:'.*?'(?!\w)|".*?"|`.*?[`']|‘.*?’|“.*?”)/g;
const ASIDE = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>/g;
const ADVICE = /[.;?!] +(?=\S)| (?:did you mean|perhaps|maybe) /i;

/** What follows one of these tells where or why, which differs from one occurrence to the next. */
const CIRCUMSTANCES = new Set(
  'at because before but by for from in near on when while with'.split(' '),
);

/** At either end of a clause, these only led to a name. */
const CONNECTIVES = new Set(['a', 'an', 'and', 'of', 'or', 'to']);

/** The `value` of `value is not a function` is a name, though it looks like an error's word. */
const NAME_AS_SUBJECT = /^[a-z]+ (?=is not |(?:re)?declared )/;

/** The word after one of these says what is wrong, even if the vocabulary lacks it. */
const NEGATION =
  /(?:^| )(?:not(?: an?)?|no|such|cannot|\w+n't|invalid|unknown|unable to|failed to)$/;

/** Enough to tell errors apart; longer messages go on to particulars. */
const MOST_WORDS_IN_CLAUSE = 6;
const MOST_CLAUSES = 2;

/** One error that a tool words in several ways. */
const SYNONYMS: [pattern: RegExp, gist: string][] = [
  [/(?<!module\S* )(?:command not found|^[^\s:]+: not found$)/, 'command not found'],
  [/^No module named /, 'no module named'],
  [/^expected (?:.{3} or )?['‘`];['’`]|^';' expected/, 'expected ;'],
  [/is not valid JSON|(?:in|after) JSON at position|end of JSON input/, 'invalid JSON'],
  [/^Cannot read propert/, 'cannot read property of nothing'],
  [/^Cannot set propert/, 'cannot set property of nothing'],
  [/declared (?:and|but) not used/, 'declared and not used'],
  [/^unknown (?:option|switch) /, 'unknown option'],
  [/^(?:unrecognized|invalid) option /, 'unknown option'],
  [/^unexpected EOF while looking for matching|Unterminated quoted string/, 'unclosed quote'],
];

/**
 * What a message says once its particulars are gone: `table users already exists` and `table "a b"
 * already exists (1)` both give `table already exists`. It needs no knowledge of the tool.
 */
export function gistOf(message: string): string {
  const synonym = SYNONYMS.find(([pattern]) => pattern.test(message));
  if (synonym) return synonym[1];
  const bare = message.replace(QUOTED, '_').replace(ASIDE, '_').replace(ASIDE, '_');
  const [sentence = ''] = bare.split(ADVICE, 1);
  const clauses = sentence
    .split(/: +| -+ /)
    .filter((clause) => clause.trim().includes(' ') || speaksOfTrouble(clause))
    .map(describingWords)
    .filter(Boolean);
  const gist = clauses.slice(0, MOST_CLAUSES).join(': ');
  const saysEnough = gist.split(' ').length > 2 || /ed\b/.test(gist) || speaksOfTrouble(gist);
  return saysEnough ? gist : plainWords(sentence);
}

function describingWords(clause: string): string {
  const kept: string[] = [];
  let lead = '';
  let isCounted = false;
  for (const token of clause.trim().replace(NAME_AS_SUBJECT, '').split(/\s+/)) {
    const word = /^([A-Za-z][a-z'-]*|[A-Z]+)[.,:!]?$/.exec(token)?.[1] ?? '_';
    const lower = word.toLowerCase();
    const isEnough = kept.length > 1;
    if (isEnough && CIRCUMSTANCES.has(lower)) break;
    isCounted ||= /^\d+$/.test(token);
    if (describesErrors(lower) || (NEGATION.test(lead) && /^[a-z]{3,}$/.test(word)))
      kept.push(isCounted ? singular(lower) : lower);
    if (kept.length === MOST_WORDS_IN_CLAUSE || (kept.length > 1 && token.endsWith(','))) break;
    lead = `${lead.slice(-10)} ${lower}`;
  }
  const first = kept.findIndex((word) => !CONNECTIVES.has(word));
  return kept.slice(first, kept.findLastIndex((word) => !CONNECTIVES.has(word)) + 1).join(' ');
}

/** For a message in another language, or in none of the usual words. */
function plainWords(sentence: string): string {
  const words = sentence.replace(/: [^\s:]+$/, '').split(/[\s:,]+/);
  return words
    .filter((word) => word && !/[\d_/\\=$]|\.\w|[a-z][A-Z]/.test(word))
    .slice(0, MOST_WORDS_IN_CLAUSE)
    .join(' ')
    .toLowerCase();
}

/** The first thing that a message quotes, or else what it gives after its last colon. */
export function namedIn(message: string): string | undefined {
  const quoted = message.match(QUOTED)?.[0].slice(1, -1);
  return quoted || /: ([^\s:]+)$/.exec(message)?.[1];
}

/** The message with its names, but without what changes by the run: numbers, ids and folders. */
export function withoutVolatile(message: string): string {
  return message
    .replace(/[‘’`“”"]/g, "'")
    .replace(
      /(?<![^\s'(=])(?:\{hardwon:\w+\}|[A-Z]:)?[/\\](?:[^\s'/\\]+(?: [^\s'/\\]+)?[/\\])+/g,
      '',
    )
    .replace(
      /\b(?:0x[\da-f]+|(?=[a-f-]{0,8}\d)[\da-f][\da-f-]{6,})\b|(?<![A-Za-z_\d])\d+(?:\.\d+)*/gi,
      'N',
    );
}
