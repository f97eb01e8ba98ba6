/** What a value looks like, whatever it is called. Each test reads a bounded part of it. */
import { looksRandom } from './randomness';
import { REDACTED } from './span';

/** Enough of a value to judge it by. Judging more would make hostile input quadratic. */
export const SAMPLE_LENGTH = 200;

/** Values that point to a secret, or stand in for one, without being one. */
const STAND_INS = [
  /^\\*\$(?:\{.*|\(.*|[A-Z_][A-Z\d_]*|[a-z_]+(?:[A-Z][a-z]+)*|\d|env:\w+)$/s,
  /^(?:#?\{[\w .:[\]'"()!-]*\}?|\{[{%].*|<[\w .:/|-]*>?|%\w+%|%(?:\(\w+\))?[sdrvq]|\?|:[a-z_]+)$/s,
  /^(?:[*•.…_#-]+|\[\]|[xX]{3,}|[\w-]{0,12}(?:\*{3,}|\.{3}|…|[xX]{6,})\w{0,4})$/,
  /^\[?(?:redacted|filtered|hidden|masked)\]?$/i,
  /^your[-_ ][a-z_ -]+$|^[a-z_-]+[-_]here$/i,
  /^\{hardwon:/,
  // A format string: `%s:%s`, `{0}:{1}`.
  /^(?:(?:%s|\{\w*\})[:@ ]?)+$/,
];

export function isStandIn(value: string): boolean {
  const sample = value.slice(0, SAMPLE_LENGTH).trim();
  return (
    sample === '' || sample.startsWith(REDACTED) || STAND_INS.some((shape) => shape.test(sample))
  );
}

/** A path, or an address. Credentials inside an address are found by their own rule. */
export function isLocation(value: string): boolean {
  return (
    /^(?:\.{1,2}\/|~\/|[A-Za-z]:\\|[a-z][a-z\d+]*:\/\/|arn:|\/(?:[a-z._-]+|Users)(?:\/|$))/.test(
      value,
    ) ||
    /^[\w./-]+\.(?:pem|key|crt|json|ya?ml|txt|env|p12|[jt]sx?|py|go|rs|rb|md)(?::\d+)*$/.test(value)
  );
}

/** Whether it could be a word or a name in a program: no digit, and no symbol that names lack. */
export function looksLikeWords(value: string): boolean {
  return /^[\p{L}_. -]+$/u.test(value) && !looksRandom(value);
}

/** Defaults and stand-ins that people use as passwords, and words that settings give as a mode. */
const COMMONPLACE = wordSet(`postgres postgresql mysql mariadb mongo mongodb redis rabbitmq minio
  minioadmin elastic grafana keycloak docker ubuntu vagrant oracle root admin administrator guest
  user username password passwd pass secret token key api auth access refresh client session value
  test testing dummy fake mock sample example placeholder changeme change me my the not a dev
  development local localhost staging production private public default basic bearer digest oauth
  github google anonymous identifier keyword operator literal comment newline whitespace variable`);

/** Whether all its words have so many innocent uses that they give no secret away. */
export function isCommonplace(value: string): boolean {
  return /^[A-Za-z_ -]+$/.test(value) && splitName(value).every((word) => COMMONPLACE.has(word));
}

/** The words of an identifier, in lower case: `X-API-Key` and `xApiKey` give x, api, key. */
export function splitName(name: string): string[] {
  return (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}

/** A set of the words in a list that is laid out as text. */
export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}
