/** An unquoted value may be a secret, but as easily a variable, a type or the rest of a sentence. */
import { looksLikeWords, splitName, wordSet } from '../looks';
import { looksRandom } from '../randomness';
import type { Link } from './links';
import { isSecretLiteral, NOT_SECRETS, PROSE, repeatsName } from './literal';
import type { Secrecy } from './name';

export interface BareValue {
  name: string;
  value: string;
  /** The rest of the line. */
  after: string;
  link: Link;
  secrecy: Secrecy;
}

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const CHAIN = String.raw`[&*!@]{0,2}${NAME}(?:(?:[?!]?\.|::|->)${NAME})*!?`;
const VARIABLE = new RegExp(`^${CHAIN}$`);
/** A variable or a number that the code goes on after, with no space: `None):`, `null,"next"`. */
const LEADING_OPERAND = new RegExp(
  String.raw`^(?:${CHAIN}|!?\d)(?=[)\]}>]+(?:$|[:;,.{)])|[,;](?:["\\]|${NAME}[:=(]))`,
);

const EXPRESSIONS = [
  // A call, an index or a generic type.
  new RegExp(String.raw`^${CHAIN}[([<](?:$|[A-Za-z_$'"\\/:+)\]{[(*]|-?\d+(?:$|[\]):,+*]))`),
  /^(?:self|this|cls|os|process|env|config|settings|options|opts|args|req|request|ctx|var|secrets|z)\.[A-Za-z_]/,
  // A sized type or an algorithm: `Uint8Array`, `ed25519Seed`. A path, a macro, a slice or a signature.
  /^(?:(?:Big)?(?:U?[Ii]nt|Float)\d+Array|(?:ed25519|x25519|secp256k1|base64|sha256)[A-Z_][a-z]\w*|Buffer|CryptoKey)\b/,
  /^(?:[A-Za-z_]+::[A-Za-z]|[a-z_]+![[(]|&\[|\([a-z]\w*\??:$)/,
  // The start of a list, an object, a comment or a regular expression; an operator; a reference.
  /^(?:[([{]+(?:$|["'\\]|(?:[A-Za-z_.]+|\d)(?:$|[,:()\]]))|\/[\\^[(*]|[-=<>|&!?+*/\\]+$|&'?[a-z]+$)/,
];

const SECRET_WORDS = wordSet('pass password passwd pw pwd secret token key auth creds');
const SIZED_TYPES = wordSet('u i int uint utf sha base');
const GOES_ON = /^(?:[,)\]}>]|;\s*$|\s(?:[-+*/%|?=]{1,3}\s|&&|(?:if|or|and|as)\b))/;

function isExpression(value: string): boolean {
  const head = /^[\w$.]*/.exec(value)?.[0] ?? '';
  // A password with symbols in it may start like a call.
  if (looksRandom(head) || (head.length < 8 && looksRandom(value))) return false;
  if (/^\w+[([<][^"'`]*\w[#@^~$&%]/.test(value)) return false;
  return EXPRESSIONS.some((shape) => shape.test(value));
}

/** `user.password`, `newPassword` and `Token`, but not `swordfish` or `hunter2`. */
function isVariable(bare: BareValue): boolean {
  const { name, value, after, link } = bare;
  if (!VARIABLE.test(value) || value.split('.').some(looksRandom)) return false;
  if (value === name || SIZED_TYPES.has(value.replace(/\d+$/, ''))) return true;
  const goesOn = GOES_ON.test(after);
  const inCode = goesOn || link === 'spaced-equals';
  if (value.includes('.') && inCode) return true;
  if (/\d\d|\d[a-z]/.test(value)) return false;

  const words = splitName(value);
  if (words.some((word) => SECRET_WORDS.has(word)) && namesSecret(bare, words, inCode)) return true;
  // A log line such as `User(name=kim, password=swordfish)` looks like a call.
  return goesOn && !/\d/.test(value) && (link !== 'equals' || words.length > 1 || value.length < 6);
}

/** People put "secret" and "password" both in the names of variables and in their passwords. */
function namesSecret({ name, value, link }: BareValue, words: string[], inCode: boolean): boolean {
  if (words.length === 1) return repeatsName(value, name) || (inCode && value !== 'secret');
  if (inCode || /^\D+\.\D+$/.test(value)) return true;
  // `password: newPassword` and `password: SecretStr`, but not `password: MySecretPass`.
  const last = words.at(-1) ?? '';
  const endsLikeName = repeatsName(last, name) || NOT_SECRETS.has(last);
  return (
    link === 'colon' && endsLikeName && /^(?![Mm]y[A-Z])[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(value)
  );
}

export function isSecretWord(bare: BareValue): boolean {
  const { value, after, link, secrecy } = bare;
  const isArgument = link === 'flag' || link === 'variable';
  if (isExpression(value) || !isSecretLiteral(value, secrecy)) return false;
  const operand = LEADING_OPERAND.exec(value)?.[0];
  if (operand !== undefined && !isArgument) {
    return isSecretWord({ ...bare, value: operand, after: value.slice(operand.length) });
  }
  // A count, an index or a minified boolean. A PIN is longer.
  if (/^[-!]?\d{1,3}$/.test(value) || (!isArgument && isVariable(bare))) return false;
  if (!looksLikeWords(value)) return /[\p{L}\d]/u.test(value);
  // In a help text, a flag is followed by a name in capitals.
  if (link === 'flag') return !PROSE.has(value.toLowerCase()) && !/^[A-Z_]+$|^-/.test(value);
  // A lexer's log says `token=EOF` or `token=name`.
  if (link === 'equals') return bare.name !== 'token' || /^[a-z]{6}|[a-z][A-Z]/.test(value);
  if (isArgument) return true;
  return !PROSE.has(value.toLowerCase()) && /^\s*(?:$|#|\\+[nr"]|["'}])/.test(after);
}
