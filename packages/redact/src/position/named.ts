/** Secrets that follow their name: flags, assignments, JSON, YAML, XML, headers and queries. */
import { SAMPLE_LENGTH } from '../looks';
import { matchAt, type Span } from '../span';
import { isPassphrase, isSecretWord } from './bare-value';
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
import { readQueryValue, readValue } from './value';

const NAME_END = new RegExp(`(?:${NAME_CLUE})[\\w-]*`, 'gi');

export function findNamedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  NAME_END.lastIndex = 0;
  for (let match; (match = NAME_END.exec(text));) {
    const end = NAME_END.lastIndex;
    const name = text.slice(startOfName(text, match.index), end);
    const span = secretAfter(text, name, end);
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

function secretAfter(text: string, name: string, end: number): Span | undefined {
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
    const after = restOfLine(text, sample.end);
    if (!sample.quoted && link === 'colon' && secrecy === 'certain') {
      if (/^[|>][+-]?$/.test(value)) return indentedBlock(text, sample.end);
      const line = (value + after).trimEnd();
      if (isPassphrase(line)) return { start: at, end: at + line.length };
    }
    const isSecret = sample.quoted
      ? !repeatsName(value, name) && isSecretLiteral(value, secrecy)
      : isSecretWord({ name, value, after, link, secrecy });
    return isSecret ? read(text, at, Infinity) : undefined;
  }
  return undefined;
}

/** A few names mean more, or less, because of what stands around them. */
function secrecyInPlace(
  name: string,
  before: string,
  next: string | undefined,
): Secrecy | undefined {
  // The user in https://x-access-token:…@host, which has a rule of its own.
  if (next === ':' && before.endsWith('://')) return undefined;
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
