/** An unquoted value may be a secret, but as easily a variable, a type or the rest of a sentence. */
import { looksLikeWords, looksRandom, splitName, wordSet } from '../looks';
import { isSecretLiteral, NOT_SECRETS, PROSE } from './literal';
import { secrecyOf, type Secrecy } from './name';

/** How a name is tied to its value. */
export type Link = 'flag' | 'variable' | 'equals' | 'spaced-equals' | 'colon' | 'space';

export interface BareValue {
  value: string;
  /** The rest of the line. */
  after: string;
  link: Link;
  secrecy: Secrecy;
}

const CODE = [
  /^[&*!@]?[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*!?(?:[([<](?:$|[A-Za-z_$'"\\)\]{[(*]|-?\d+(?:$|[\]):,])))/,
  /^(?:self|this|cls|os|process|env|config|settings|options|opts|args|req|request|ctx|var|secrets)\.[A-Za-z_]/,
  /^(?:[([{]+(?:$|["'\\]|[A-Za-z_.]+(?:$|[,:)\]]))|[-=<>|&!?+*/\\]+$|\/[\\^[(]|&'?[a-z]+$)/,
];

const RECEIVERS = wordSet('string str char u i utf sha md base int uint');

/** Whether the word is an expression, such as `get_token()`, `user.password` or `newPassword`. */
function isCode({ value, after, link }: BareValue): boolean {
  const head = /^[\w$.]*/.exec(value)?.[0] ?? '';
  if (looksRandom(head)) return false;
  if (CODE.some((shape) => shape.test(value)) && !(head.length < 4 && looksRandom(value)))
    return true;
  if (link === 'flag' || link === 'variable') return false;
  if (!/^[&*]?[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_$][\w$]*)*!?$/.test(value)) return false;
  if (RECEIVERS.has(value.replace(/\d+$/, ''))) return true;
  const words = splitName(value);
  const namesSecret = words.some((word) => secrecyOf(word) !== undefined || word === 'key');
  if (namesSecret && !/\d\d|\d[a-z]/.test(value) && value !== 'secret') return true;
  const inExpression = /^(?:[,)]|;\s*$|\s(?:[-+*/%|?=]|&&|(?:if|or|and|as)\b))/.test(after);
  return !/\d/.test(value) ? inExpression : value.includes('.') && link === 'spaced-equals';
}

export function isSecretWord(bare: BareValue): boolean {
  const { value, after, link, secrecy } = bare;
  if (isCode(bare)) return false;
  if (link === 'space') return isSecretLiteral(value, 'possible');
  const given = link === 'flag' || link === 'variable';
  if (!isSecretLiteral(value, secrecy)) return false;
  // A count or an index. A PIN is longer.
  if (/^-?\d{1,3}$/.test(value)) return false;
  if (!looksLikeWords(value)) return /[\p{L}\d]/u.test(value);
  if (link === 'flag') return !PROSE.has(value.toLowerCase()) && !/^[A-Z_]+$|^-/.test(value);
  if (given || link === 'equals') return true;
  return !PROSE.has(value.toLowerCase()) && /^\s*(?:$|#|\\+[nr"]|["'}])/.test(after);
}

/** `passphrase: correct horse battery staple`, but not `password: must not be blank`. */
export function isPassphrase(line: string): boolean {
  if (!/^[a-z]+(?: [a-z\d]+){2,}$/.test(line)) return false;
  return line
    .split(' ')
    .every((word) => !PROSE.has(word) && !NOT_SECRETS.has(word) && !secrecyOf(word));
}
