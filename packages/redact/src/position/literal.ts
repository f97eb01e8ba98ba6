import { isLocation, isStandIn, looksLikeWords, SAMPLE_LENGTH, splitName, wordSet } from '../looks';
import { looksRandom } from '../randomness';
import type { Secrecy } from './name';

/** What settings, types and messages put after a secret's name when they don't give the secret. */
export const NOT_SECRETS = wordSet(`true false null none nil undefined yes no on off empty unset set
  string str text int number bool boolean bytes any unknown object required optional missing invalid
  expired incorrect wrong denied failed ok valid enabled disabled include omit same-origin inherit
  write read default auto prompt await new async function lambda return`);

/** Words that show that a sentence goes on. */
export const PROSE = wordSet(`a an the is are was were be been to of for in on or and not if it as
  by with from this that must should can cannot will has have had does do no you your when use
  flag flags option options argument arguments parameter value requires needs instead only too`);

/** "Unexpected token" is followed by an operator or a number, never by this many characters. */
const SHORTEST_TOKEN = 6;

/** `"next-auth": "^4.24.5"` is a dependency. */
const VERSION_OR_TIME =
  /^[\^~>=<v]{0,2}\d+\.\d+\.[\dx]+(?:-[a-z]+[.\d]*)?$|^\d{4}-\d\d-\d\dT[\d:.+Z-]+$/;

/** An English word of twelve letters nearly always has one of these endings. */
const RUN_TOGETHER =
  /^[a-z]{20,}$|^[a-z]{12,}$(?<!ions?|ed|ing|ity|ment|ble|als?|ous|ive|ly|[ae]nce|ier|zer)/;

/** Base 64, in either spelling, and what a URL or a vendor adds to it. */
const KEY_ALPHABET = /^[\w.~+/=%:|-]+$/;

/** Whether a value that is surely data, such as a JSON string, is the secret that its name implies. */
export function isSecretLiteral(whole: string, secrecy: Secrecy): boolean {
  const value = whole.slice(0, SAMPLE_LENGTH);
  if (isStandIn(value) || NOT_SECRETS.has(value.toLowerCase()) || isLocation(value)) return false;
  if (VERSION_OR_TIME.test(value)) return false;
  if (secrecy === 'certain') return !isSentence(value);
  if (secrecy === 'possible') return KEY_ALPHABET.test(value) && looksRandom(value);
  // A colour, or a regular expression: what a highlighter calls a token.
  if (/^#[\da-f]{6}$|\\|\(\?|^\[/i.test(value)) return false;
  if (value.length < SHORTEST_TOKEN || /\s/.test(value) || !/[\p{L}\d]/u.test(value)) return false;
  return (
    !looksLikeWords(value) ||
    RUN_TOGETHER.test(value) ||
    /^[A-Z]{20,}$|[Ss]ecret|SECRET|\w-\w+-\w/.test(value)
  );
}

/**
 * Whether a quoted value only repeats its name, as constants, labels and test settings do:
 * `API_KEY = "api_key"`, `SECRET_KEY = 'secret'`. The name stays, so masking would hide nothing.
 */
export function repeatsName(value: string, name: string): boolean {
  const words = splitName(name);
  return (
    /^[A-Za-z_ -]{1,40}$/.test(value) && splitName(value).every((word) => words.includes(word))
  );
}

/** A label or a message, as in `"password": "Enter your password"`, rather than a passphrase. */
function isSentence(value: string): boolean {
  const words = value.toLowerCase().split(/[\s.:]+/);
  return (
    /^\p{Lu}[\p{L}\d ,.:'!?-]+$/u.test(value) &&
    value.includes(' ') &&
    words.some((word) => PROSE.has(word) || word === 'password')
  );
}
