/**
 * Secrets that show what they are, wherever they stand. A run of any length is written `x{16}x*`:
 * V8 overflows its stack when `x{16,}` meets megabytes.
 */
import { looksRandom } from '../randomness';
import { findAll, secretSpan, type Span } from '../span';
import type { VendorRules } from './secretlint';

/** How the tokens that secretlint knows begin. Its other rules are covered by position. */
const SECRETLINT_PREFIXES = String.raw`gh[pousr]_ github_pat_ glpat- npm_ xox[a-z]- xapp- sk- gsk_ hf_
  lin_api_ ntn_ SG\. shp(?:pa|ca|at|ss)_ glc_ glsa_ ops_ hv[sbr]\. vc[piark]_ dapi dckr_pat_ figd_`;

/** Vendors that it lacks, and the habit of naming a key's kind in its prefix. */
const OTHER_PREFIXES = String.raw`[sr]k_ whsec_ AIza ya29\. GOCSPX- pypi- gl(?:dt|rt|ptt|cbt|oas|ft|soat)-
  do[opr]_v1_ xai- pplx- r8_ nvapi- tvly- sbp_ sntry[su]_ ATATT ATBB AKCp PMAK- NRAK- sq0(?:atp|csp)-
  xkeysib- rubygems_ lsv2_ pcsk_ pscale_ cf(?:[ua]t|k)_ tskey- nfp_ pul- dp\.(?:pt|st|sa)\. sq[upa]_ AGE-SECRET-KEY-
  secret_(?=[A-Za-z\d]{40}) pat-(?:na|eu)1- key-(?=[\da-f]{32}\b) (?<!\\)[a-z]{2,8}_(?:live|pat|sk|secret)_`;

/** The start of a word, or what follows an escaped line break or a percent-encoded separator. */
const START = String.raw`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2}))`;

const PREFIX = `(?:${`${SECRETLINT_PREFIXES} ${OTHER_PREFIXES}`.split(/\s+/).join('|')})`;
export const PREFIXED = new RegExp(
  String.raw`${START}${PREFIX}([\w+/-]{16}[\w+/-]*(?:\.[\w-]{16}[\w-]*){0,4}=*)`,
  'g',
);
/** Every token lies within a run of this many of these characters. */
const SHORTEST_WORD = 19;
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w+/.:~=@%\\-]/.test(String.fromCharCode(code))),
);
const SECRETLINT_PREFIX = new RegExp(`^(?:${SECRETLINT_PREFIXES.split(/\s+/).join('|')})`);
/** Longer than any token that secretlint knows. */
const LONGEST_TOKEN = 1400;

/** Shapes that need no second opinion. Where there is a `secret` group, the rest stays. */
const SHAPES = [
  String.raw`(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b`,
  // JSON Web Token
  String.raw`eyJ[A-Za-z\d]{8,4000}\.(?:eyJ[\w-]+(?:\.[\w-]+)?|[\w-]{0,8000}\.[\w.-]{16}[\w.-]*)`,
  // Telegram, Discord, Twilio, Airtable, Terraform Cloud, Microsoft Entra
  String.raw`(?:bot)?\d{8,10}:AA[\w-]{33}`,
  String.raw`[MNO][A-Za-z\d]{23,25}\.[\w-]{6}\.[\w-]{27,38}`,
  String.raw`SK[\da-f]{32}\b`,
  String.raw`pat[A-Za-z\d]{14}\.[\da-f]{64}`,
  String.raw`[A-Za-z\d]{14}\.atlasv1\.[\w=-]{60}[\w=-]*`,
  String.raw`[\w~.]{3}\dQ~[\w~.-]{31,34}`,
  // Mailchimp
  String.raw`[\da-f]{32}-us\d{1,2}\b`,
  String.raw`(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks|webhook\.office\.com/webhookb2)/(?<secret>[\w/@-]{16}[\w/@-]*)`,
];
const SHAPED = new RegExp(`${START}(?:${SHAPES.join('|')})`, 'dg');
/** Paths and names seldom have these, and tokens always do. */
const UNLIKE_WORDS = /\d|[_.-][A-Za-z]{16}|[A-Z][a-z]{0,4}[A-Z][a-z]{0,4}[A-Z]|AIza|eyJ/;
/** In every token, and far quicker to compile and to run than the two patterns above. */
const TOKEN_CLUE = new RegExp(`${PREFIX}|[A-Za-z\\d]{20}|atlasv1|eyJ|:AA|Q~|hook`);

/** Looks only in long words, and finds those by reading backwards, which skips most of a text. */
export function findTokens(text: string, vendorRules: VendorRules): Span[] {
  const spans: Span[] = [];
  const isInWord = (index: number) => {
    const code = text.charCodeAt(index);
    return code < IN_WORD.length && IN_WORD[code] === 1;
  };
  for (let from = 0; from + SHORTEST_WORD <= text.length;) {
    let start = from + SHORTEST_WORD;
    while (start > from && isInWord(start - 1)) start--;
    if (start > from) {
      from = start;
      continue;
    }
    for (from += SHORTEST_WORD; from < text.length && isInWord(from);) from++;
    const word = text.slice(start, from);
    if (!UNLIKE_WORDS.test(word) || !TOKEN_CLUE.test(word)) continue;
    for (const span of findInWord(word, vendorRules))
      spans.push({ start: start + span.start, end: start + span.end });
  }
  return spans;
}

/** For data that has nothing between its values, where a token need not start or end a word. */
export function mayHoldToken(text: string): boolean {
  const shapes = SHAPES.join('|').replaceAll('\\b', '');
  return new RegExp(`${PREFIX}[\\w+/-]{16}|${shapes}`).test(text);
}

function findInWord(text: string, vendorRules: VendorRules): Span[] {
  const prefixed = findAll(PREFIXED, text, ({ 0: word, 1: body = '', index }) => {
    // A token that was cut short, or whose vendor changed its length, is still a secret.
    const isToken =
      hasRandomPart(body) ||
      (SECRETLINT_PREFIX.test(word) && vendorRules(word.slice(0, LONGEST_TOKEN)));
    return isToken ? [{ start: index, end: index + word.length }] : [];
  });
  return prefixed.concat(findAll(SHAPED, text, (match) => [secretSpan(match)]));
}

function hasRandomPart(body: string): boolean {
  // What follows a slash may be the rest of a path, such as a cache's hash.
  const [sample = ''] = body.slice(0, LONGEST_TOKEN).split('/', 1);
  return (
    looksRandom(sample) ||
    sample.split(/[_-]/).some((part) => part.length >= 20 && looksRandom(part))
  );
}
