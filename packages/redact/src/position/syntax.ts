/** Secrets that a protocol or a file format puts in a fixed place. */
import { isStandIn, looksLikeWords, SAMPLE_LENGTH } from '../looks';
import { looksRandom } from '../randomness';
import { findAll, secretSpan, type Span } from '../span';
import { isSecretLiteral } from './literal';

interface Place {
  /** Cheap to look for, and in every match. */
  clue: RegExp;
  /** Has a group called `secret`. */
  shape: RegExp;
  isSecret: (value: string) => boolean;
}

const isGiven = (value: string) => !isStandIn(value);
const isNoWord = (value: string) => isSecretLiteral(value, 'likely');

const PLACES: Place[] = [
  // scheme://user:password@host. A password may hold an @, so the last one starts the host.
  {
    clue: /:\\?\/\\?\/[^\s/]{0,200}:/,
    shape:
      /:\\?\/\\?\/[^\s:/"'<>[]{0,200}:(?!\d{2,5}[/?#,])(?<secret>[^\s"'`]{1,200}?|[^\s"'`/]{201,4000})@(?![\w-]{1,40}[/#?][^\s"']{0,60}\w@)(?=[\w.%[${}:,-]{1,200}(?:[^\w.%[${}:,@!*^+=~-]|$)(?<![&#?(]))/dg,
    isSecret: (value) => isGiven(value) && value !== 'x-oauth-basic',
  },
  // https://token@host, as in a git remote.
  {
    clue: /:\/\/[\w.~%-]{16}/,
    shape: /:\/\/(?<secret>[\w.~%-]{16,400})(?::x-oauth-basic|:)?@/dg,
    isSecret: looksRandom,
  },
  // user:password@host with no scheme, as in Go's MySQL addresses and scp-style remotes.
  {
    clue: /@(?:tcp\(|unix\(|[\w.-]{1,80}[:/])/,
    shape:
      /(?<![^\s="'\\])(?!mailto:|npm:)[\w.-]{1,40}:(?<secret>[^\s"'/:@]{1,200}|[^\s"']{1,200}(?=@tcp\())@(?=tcp\(|unix\(|(?:localhost|[\w-]{1,40}\.[\w.-]{1,80})[:/])/dg,
    isSecret: isGiven,
  },
  {
    clue: /authorization/i,
    shape:
      /authorization(?:\\*["'])?\]? ?(?:[:=,]|=>) {0,8}(?:\\*["'`])?(?:(?:basic|bearer|token|bot|negotiate|ntlm|api-?key|key|ssws|oauth|splunk|jwt|dpop) )(?<secret>[^\s"'`\\,;)]+)/dgi,
    isSecret: (value) =>
      isGiven(value) && !/^(?:tokens?|header|scheme|auth\w*|realm=.*|or|and|[+%])\.?$/i.test(value),
  },
  {
    clue: /authorization/i,
    shape:
      /authorization(?:\\*["'])?\]? ?(?:[:=]|=>) {0,8}(?:\\*["'`])?(?:[\w-]{1,20} )?(?<secret>[\w.~+/=:-]{8}[\w.~+/=:-]*)(?![(\w])/dgi,
    isSecret: looksRandom,
  },
  {
    clue: /bearer |Basic /i,
    shape: /(?:[Bb]earer|BEARER|Basic) (?<secret>[\w.~+/-]{11}[\w.~+/-]*[\w=]=*)/dg,
    isSecret: looksRandom,
  },
  // A short credential, unlike the words in "Bearer tokens expire" and `Bearer realm="api"`.
  {
    clue: /bearer /i,
    shape: /bearer (?!\w{1,20}=[\w"'\\])(?<secret>[\w.~+!@#$%^&*-]{5,200}[\w!=])(?![\w/(])/dgi,
    isSecret: isNoWord,
  },
  {
    clue: /authorization/i,
    shape:
      /authorization(?:\\*["'])?: ?(?:\\*["'])?(?<secret>[\w.~+!@#$%^&*-]{6,200})(?=$|["'\\])/dgim,
    isSecret: isNoWord,
  },
  {
    clue: /cookie/i,
    shape:
      /(?<!set-)cookie(?:\\*["'])?(?:: {0,8}| )(?:\\*["'])?(?<secret>[\w.%-]{1,80}=[^\s"'`\\;]+(?:; ?[\w.%-]{1,80}=[^\s"'`\\;]*){0,200})/dgi,
    isSecret: (value) => isGiven(value.slice(value.indexOf('=') + 1)),
  },
  {
    clue: /set-cookie/i,
    shape:
      /set-cookie(?:\\*["'])?: {0,8}(?:\[ ?)?(?:\\*["'])?[\w.%-]{1,80}=(?<secret>[^\s"'`\\;]+)/dgi,
    isSecret: isGiven,
  },
  // SQL's CREATE USER and ALTER ROLE.
  {
    clue: /identified |password '/i,
    shape:
      /(?:identified (?:with \w{1,40} )?by|(?:with|encrypted|login|(?:user|role) \S{1,64}) password) \\*["'](?<secret>[^\n"'\\]{1,200})/dgi,
    isSecret: isGiven,
  },
  // curl -u key: passes an API key as the user, with no password.
  {
    clue: / (?:-u|--user)[ =]/,
    shape: / (?:-u|--user)[ =](?:\\*["'])?(?<secret>[\w.~+/=-]{12,400}):(?![^\s"'\\])/dg,
    isSecret: looksRandom,
  },
  // JSON in a web page.
  {
    clue: /&quot;: ?&quot;/,
    shape: /(?:password|secret|token|api_?key)&quot;: ?&quot;(?<secret>[^\s&]+)/dgi,
    isSecret: isNoWord,
  },
  // A value and then its name, as two fields.
  {
    clue: /"name\\*": ?\\*"\w{0,60}(?:password|secret|token|api_?key)\\*"/i,
    shape:
      /"value\\*": ?\\*"(?<secret>[^"\n]{0,400}[^"\n\\])\\*",(?:\s|\\+n){0,40}\\*"name\\*": ?\\*"\w{0,60}(?:password|secret|token|api_?key)\\*"/dgi,
    isSecret: (value) => isSecretLiteral(value, 'certain'),
  },
  // ${DB_PASSWORD-…}, in which the dash would pass for a part of the name.
  {
    clue: /\$\{\w{1,60}-/,
    shape: /\$\{[A-Z\d_]{0,50}(?:PASS|PASSWORD|SECRET|TOKEN|API_KEY)-(?<secret>[^\s}]{1,200})\}/dg,
    isSecret: isGiven,
  },
  // .netrc
  {
    clue: /login \S{1,200}\s{1,20}password /,
    shape: /login \S{1,200}\s{1,20}password (?<secret>[^\s"'\\]+)(?=\s*$|["'\\]|\s+machine )/dgm,
    isSecret: isGiven,
  },
  // .pgpass: host:port:database:user:password
  {
    clue: /:[56]43\d:/,
    shape: /:[56]43\d:[\w*-]{1,64}:[\w*-]{1,64}:(?<secret>[^\s"']+)/dg,
    isSecret: isGiven,
  },
  // "The password is hunter2", and settings whose name and value are two words.
  {
    clue: /pass(?:word|wd)? /i,
    shape:
      /(?:password (?:is|was):?|requirepass|set \S{0,60}password) ["'`]?(?<secret>[^\s"'`\\]{5,200}[^\s"'`\\.,;:)])/dgi,
    isSecret: (value) =>
      isNoWord(value) && !looksLikeWords(value) && (looksRandom(value) || !/[(_]/.test(value)),
  },
];

export const ANY_CLUE = new RegExp(PLACES.map(({ clue }) => clue.source).join('|'), 'gi');

export function findPlacedSecrets(text: string): Span[] {
  if (text.search(ANY_CLUE) === -1) return [];
  return PLACES.filter(({ clue }) => clue.test(text)).flatMap(({ shape, isSecret }) =>
    findAll(shape, text, (match) => {
      const { start, end } = secretSpan(match);
      return isSecret(text.slice(start, Math.min(end, start + SAMPLE_LENGTH)))
        ? [{ start, end }]
        : [];
    }),
  );
}
