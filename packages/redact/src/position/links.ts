import type { Secrecy } from './name';

/** How a name is tied to its value. */
export type Link = 'flag' | 'variable' | 'equals' | 'spaced-equals' | 'colon' | 'space';

interface LinkRule {
  link: Link;
  /** What stands between the name and the value. */
  shape: RegExp;
  /** The names to which it applies, if not all. */
  names?: RegExp;
  needs_quotes?: true;
  /** The most that it can say about the value, whatever the name. */
  at_most?: Secrecy;
}

const QUOTE = String.raw`\\{0,15}["']`;
const GAP = String.raw`[ \t]{0,40}`;
const sticky = (source: string) => new RegExp(source, 'iy');

const EQUALS = /=(?![=>\s])|%3D/y;
const SPACE = sticky(String.raw`[ \t]${GAP}(?:\\\r?\n${GAP})?`);
const NEXT_ITEM = sticky(`${QUOTE}, ?`);
const FLAG = /^--?[a-z]/i;

/** The first row that fits is taken. */
export const LINKS: LinkRule[] = [
  // A name and a value as two fields, as in Kubernetes and .NET settings.
  {
    link: 'colon',
    shape: sticky(String.raw`(?:${QUOTE})?(?:,|\s|\\n){1,40}(?:${QUOTE})?value(?:${QUOTE})?[:=] ?`),
  },
  { link: 'variable', shape: EQUALS, names: /^-|^[A-Z\d_]+$/ },
  { link: 'equals', shape: EQUALS },
  // token: string = "…"
  { link: 'spaced-equals', shape: /: ?[\w&' ]{1,20} = /y, needs_quotes: true },
  {
    link: 'spaced-equals',
    shape: sticky(String.raw`(?:${QUOTE})?\]?${GAP}(?:[:?]?=|=>)(?![=>])${GAP}`),
  },
  // In YAML, a value may stand on the next line.
  { link: 'colon', shape: /:(?:\r?\n|\\n) {1,40}/y, at_most: 'possible' },
  {
    link: 'colon',
    shape: sticky(String.raw`${QUOTE}:\r?\n${GAP}(?=["'][^"'\s])`),
    needs_quotes: true,
  },
  // With no space, a colon more often makes a scope or a tag: `secret:read`.
  { link: 'colon', shape: /:(?=\w)/y, at_most: 'likely' },
  { link: 'colon', shape: sticky(String.raw`(?:${QUOTE}|\*\*)? ?[:：](?!:)(?:\*\*)?${GAP}`) },
  // <password>…</password>
  { link: 'equals', shape: />(?=[^<\n]{1,200}<\/)/y },
  { link: 'flag', shape: SPACE, names: FLAG },
  // aws configure set NAME …, and a Dockerfile's ENV NAME …
  { link: 'flag', shape: / (?<=(?:config(?:ure)? set|ENV) \S{1,120} )/y },
  { link: 'flag', shape: NEXT_ITEM, names: FLAG, needs_quotes: true },
  { link: 'equals', shape: /\(/y, names: /^(?:set|with)/i, needs_quotes: true },
  { link: 'space', shape: /\(/y, needs_quotes: true, at_most: 'possible' },
  // headers.set("X-Api-Key", "…")
  {
    link: 'space',
    shape: NEXT_ITEM,
    names: /[_-]|^[a-z]+$/,
    needs_quotes: true,
    at_most: 'possible',
  },
  { link: 'space', shape: / (?:is|was|to|provided|given):? /y, at_most: 'possible' },
  { link: 'space', shape: SPACE, at_most: 'possible' },
];
