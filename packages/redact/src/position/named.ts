/** Secrets that follow their name: flags, assignments, JSON, YAML, XML, headers and queries. */
import { SAMPLE_LENGTH } from '../looks';
import { matchAt, type Span } from '../span';
import { isPassphrase, isSecretWord, type Link } from './bare-value';
import { isSecretLiteral } from './literal';
import { LONGEST_NAME, NAME_CLUE, secrecyOf, secrecyOfArgument, type Secrecy } from './name';
import { readValue } from './value';

const NAME_END = new RegExp(`(?:${NAME_CLUE})[\\w-]*`, 'gi');
const QUOTE = String.raw`\\{0,15}["']`;

/** What may stand between a name and its value. The first that fits is taken. */
const LINKS: { link: Link; shape: RegExp; needsQuotes?: true }[] = [
  // A name and a value as two fields, as in Kubernetes and .NET settings.
  {
    link: 'colon',
    shape: new RegExp(
      String.raw`(?:${QUOTE})?,?(?:\s|\\n){1,40}(?:${QUOTE})?value(?:${QUOTE})?[:=] ?|${QUOTE},${QUOTE}value${QUOTE}:`,
      'iy',
    ),
  },
  { link: 'equals', shape: /=(?![=>\s])|%3D/y },
  { link: 'spaced-equals', shape: /: ?[\w&' ]{1,20} = /y, needsQuotes: true },
  {
    link: 'spaced-equals',
    shape: new RegExp(String.raw`(?:${QUOTE})?\]?[ \t]{0,40}(?:[:?]?=|=>)(?![=>])[ \t]{0,40}`, 'y'),
  },
  {
    link: 'colon',
    shape: new RegExp(String.raw`(?:${QUOTE}|\*\*)? ?[:：](?!:)(?:\*\*)?[ \t]{0,40}`, 'y'),
  },
  { link: 'equals', shape: />(?=[^<\n]{1,200}<\/)/y },
  { link: 'space', shape: new RegExp(String.raw`${QUOTE}, ?|\(`, 'y'), needsQuotes: true },
  { link: 'space', shape: /(?: (?:is|was|to):?)?[ \t]{1,40}(?:\\\r?\n[ \t]{0,40})?/y },
];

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
  const secrecy = secrecyInPlace(text, name, end);
  if (secrecy === undefined) return undefined;
  for (const { link, shape, needsQuotes } of LINKS) {
    const found = matchAt(shape, text, end);
    if (found === null) continue;
    const at = end + found[0].length;
    const sample = readValue(text, at, SAMPLE_LENGTH);
    if (needsQuotes && !sample.quoted) continue;

    const kind = refineLink(link, name);
    const value = text.slice(sample.start, sample.end);
    const after = restOfLine(text, sample.end);
    if (!sample.quoted && link === 'colon' && secrecy === 'certain') {
      if (/^[|>][+-]?$/.test(value)) return indentedBlock(text, sample.end);
      const line = (value + after).trimEnd();
      if (isPassphrase(line)) return { start: at, end: at + line.length };
    }
    const isSecret = sample.quoted
      ? isSecretLiteral(value, kind === 'space' ? 'possible' : secrecy)
      : isSecretWord({ value, after, link: kind, secrecy });
    return isSecret ? readValue(text, at, Infinity) : undefined;
  }
  return undefined;
}

/** A few names mean more, or less, because of what stands before them. */
function secrecyInPlace(text: string, name: string, end: number): Secrecy | undefined {
  if (name.startsWith('-') || (text[end] === '=' && /^[A-Z\d_]+$/.test(name)))
    return secrecyOfArgument(name);
  if (!/^(?:key|token|signature)$/i.test(name)) return secrecyOf(name);
  const start = end - name.length;
  const before = text.slice(Math.max(0, start - 16), start);
  if (/[?&]$/.test(before)) return name.toLowerCase() === 'token' ? 'certain' : 'possible';
  const qualifier = /([A-Za-z]+)[ .]$/.exec(before)?.[1];
  return secrecyOf(qualifier === undefined ? name : `${qualifier}_${name}`);
}

function refineLink(link: Link, name: string): Link {
  if (link === 'space') return /^--?[a-z]/i.test(name) ? 'flag' : link;
  return link === 'equals' && /^-|^[A-Z\d_]+$/.test(name) ? 'variable' : link;
}

function restOfLine(text: string, from: number): string {
  return /^.*/.exec(text.slice(from, from + SAMPLE_LENGTH))?.[0] ?? '';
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
