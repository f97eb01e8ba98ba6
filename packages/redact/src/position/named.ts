/** Secrets that follow their name: flags, assignments, JSON, YAML, XML, headers and queries. */
import { isCommonplace, isStandIn, SAMPLE_LENGTH } from '../looks';
import { matchAt, type Span } from '../span';
import { isSecretWord, type BareValue } from './bare-value';
import { LINKS } from './links';
import { isSecretLiteral, repeatsName } from './literal';
import {
  LONGEST_NAME,
  NAME_CLUE,
  secrecyOf,
  secrecyOfArgument,
  weaker,
  type Secrecy,
} from './name';
import { furtherWords, isPassphrase, startsSetting } from './spaced-value';
import { readQueryValue, readValue } from './value';

/** The end of a name that may be a secret's. A count of tokens is too common to be worth a look. */
export const NAME_END = new RegExp(
  String.raw`(?:${NAME_CLUE})(?!(?<=token)s\W{1,4}\d)[\w-]*`,
  'gi',
);

export function findNamedSecrets(text: string, is_command = false): Span[] {
  const hasLines = !is_command || text.includes('<<');
  const spans: Span[] = [];
  NAME_END.lastIndex = 0;
  for (let match; (match = NAME_END.exec(text));) {
    const end = NAME_END.lastIndex;
    const name = text.slice(startOfName(text, match.index), end);
    const span = secretAfter(text, name, end, hasLines);
    if (span === undefined) continue;
    spans.push(span);
    NAME_END.lastIndex = span.end;
  }
  return spans;
}

function startOfName(text: string, clue: number): number {
  let start = clue;
  while (start > 0 && clue - start <= LONGEST_NAME && /[\w-]/.test(text[start - 1] ?? '')) start--;
  // The `n` of an escaped line break is no part of the name.
  return text[start - 1] === '\\' && start < clue ? start + 1 : start;
}

function secretAfter(text: string, name: string, end: number, hasLines: boolean): Span | undefined {
  const before = text.slice(Math.max(0, end - name.length - 16), end - name.length);
  const rated = secrecyInPlace(name, before, text[end]);
  if (rated === undefined) return undefined;
  const read = /\S[?&]$/.test(before) && !before.endsWith('&&') ? readQueryValue : readValue;

  for (const { link, shape, names, needs_quotes, at_most = rated } of LINKS) {
    const found = names?.test(name) === false ? null : matchAt(shape, text, end);
    if (found === null) continue;
    const at = end + found[0].length;
    const sample = read(text, at, SAMPLE_LENGTH);
    if (needs_quotes && !sample.quoted) continue;

    const secrecy = weaker(rated, at_most);
    const value = text.slice(sample.start, sample.end);
    if (sample.quoted) {
      const isSecret = !repeatsName(value, name) && isSecretLiteral(value, secrecy);
      return isSecret ? read(text, at, Infinity) : undefined;
    }
    if (link === 'colon' && secrecy === 'certain' && /^[|>][+-]?$/.test(value))
      return indentedBlock(text, sample.end);

    const bare = { name, value, after: restOfLine(text, sample.end), link, secrecy };
    const more = judgeBare(bare, startsSetting(text, end - name.length, hasLines));
    if (more === undefined) return undefined;
    return more === '' ? read(text, at, Infinity) : { start: at, end: sample.end + more.length };
  }
  return undefined;
}

/** The rest of the secret that an unquoted word starts, which is often empty. Undefined if it starts none. */
function judgeBare(bare: BareValue, isFirstOnLine: boolean): string | undefined {
  const { value, after, link, secrecy } = bare;
  const isSetting = isFirstOnLine && secrecy !== 'possible' && link !== 'flag';
  const more = isStandIn(value) ? '' : furtherWords(after);
  const mayBePhrase =
    secrecy === 'certain' ? isSetting || link === 'colon' : isSetting && bare.name === 'pass';
  if (mayBePhrase && isPassphrase(value + more, isSetting)) return more;
  // At the start of its line, `token: swordfish` is a setting, and no parser's message.
  const isPlain = isSetting && /^[a-z]{6,}$/.test(value) && !isCommonplace(value);
  if (!isSecretWord(isPlain ? { ...bare, secrecy: 'certain' } : bare)) return undefined;
  return isSetting ? more : '';
}

/** A few names mean more, or less, because of what stands around them. */
function secrecyInPlace(
  name: string,
  before: string,
  next: string | undefined,
): Secrecy | undefined {
  // The user in https://x-access-token:…@host, which has a rule of its own.
  if (next === ':' && before.endsWith('://')) return undefined;
  if (name === 'PASS' && next === '=') return 'likely';
  // In HTML, this is a keyboard shortcut.
  if (name === 'accesskey' && next === '=') return undefined;
  // `STRIPE_KEY: …` is a variable too, but `STORAGE_KEY = …` is a constant in a program.
  const isSet = next === '=' || (next !== ' ' && name.endsWith('_KEY'));
  if (name.startsWith('-') || (isSet && /^[A-Z\d_]+$/.test(name))) return secrecyOfArgument(name);
  if (!/^(?:key|token|signature)$/i.test(name)) return secrecyOf(name);
  if (/[?&]$/.test(before)) return name.toLowerCase() === 'token' ? 'certain' : 'possible';
  const qualifier = /([A-Za-z]+)[ .]$/.exec(before)?.[1];
  const whole = qualifier === undefined ? name : `${qualifier}_${name}`;
  return name === 'token' && next === '=' ? secrecyOfArgument(whole) : secrecyOf(whole);
}

function restOfLine(text: string, from: number): string {
  return text
    .slice(from, from + SAMPLE_LENGTH)
    .split(/[\r\n]/, 1)
    .join('');
}

const BLOCK = /\r?\n([ \t]{1,80})(?=\S)/y;
const LINE = /.*/y;
const BREAK = /\r?\n/y;

/** The lines of a YAML block scalar, whose header ends at `from`. */
function indentedBlock(text: string, from: number): Span | undefined {
  const [opening, indent] = matchAt(BLOCK, text, from) ?? [];
  if (opening === undefined || indent === undefined) return undefined;
  const start = from + opening.length;
  for (let end = start; ;) {
    end += matchAt(LINE, text, end)?.[0].length ?? 0;
    const lineBreak = matchAt(BREAK, text, end)?.[0];
    if (lineBreak === undefined || !text.startsWith(indent, end + lineBreak.length))
      return { start, end };
    end += lineBreak.length;
  }
}
