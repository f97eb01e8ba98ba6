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
/** The name is the first argument of a function that reads or sets a setting. */
const IN_SETTER = String.raw`(?<=(?:env|environ|get|fetch|define|set|put|config|property|default|str(?:ing)?|var|value|setting)\w{0,12}\(\s{0,40}${QUOTE}[\w.-]{1,80})`;
/** How languages give the value to use when there is none. */
const OR_ELSE = String.raw` ?(?:\|\|=?|\?\?=?|\?:|or) ?|\.(?:unwrap_or\w{0,5}|orElse|getOrElse)\((?:\|_?\| )?|(?<=["']\)) \{ `;

/** The first row that fits is taken. */
export const LINKS: LinkRule[] = [
  // A name and a value as two fields, as in Kubernetes and .NET settings.
  {
    link: 'colon',
    shape: sticky(
      String.raw`(?:${QUOTE})?(?:,|\s|\\n){1,40}(?:${QUOTE})?(?:parameter|option)?value(?:${QUOTE})?[:=] ?`,
    ),
  },
  // ${DB_PASSWORD:-…}, and Spring's ${db.password:…}
  { link: 'variable', shape: /(?=:)(?<=\$\{[\w.-]{1,80}):(?:[-=]|(?![-=+? ]|\d+[:}]))/y },
  // ${DB_PASSWORD:?is missing}
  { link: 'space', shape: /:(?<=\$\{[\w.-]{1,80}:)(?! )/y, at_most: 'possible' },
  // getenv("DB_PASSWORD", "…") and define('DB_PASSWORD', '…')
  {
    link: 'equals',
    shape: sticky(String.raw`(?=[\\"'])${IN_SETTER}${QUOTE},\s{0,40}`),
    needs_quotes: true,
  },
  // process.env.DB_PASSWORD ?? "…"
  {
    link: 'equals',
    shape: sticky(String.raw`(?:${QUOTE}[)\]])?(?:${OR_ELSE})`),
    needs_quotes: true,
  },
  // option("--password", default="…"), password: str = Field(default="…"), and Terraform's variables
  {
    link: 'equals',
    shape: sticky(
      String.raw`(?:${QUOTE}(?:, (?:\w{1,12}=\w{1,12}, ){0,3}| \{[^{}]{0,200}?\s)|(?::| =) [\w .=()]{1,40}[.(])default(?:_?value)? ?[=:(] ?`,
    ),
    needs_quotes: true,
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
  // <name>password</name> <value>…</value>
  { link: 'equals', shape: /<\/(?:name|key)>\s{0,40}<(?:value|string)>/y },
  // <password>…</password>
  { link: 'equals', shape: />(?=[^<\n]{1,200}<\/)/y },
  { link: 'flag', shape: SPACE, names: FLAG },
  // aws configure set NAME …, and a Dockerfile's ENV NAME …
  {
    link: 'flag',
    shape:
      / (?<=(?:config(?:ure)? set|git config(?: --\w{1,8})?|ENV|setx|setenv|set -[gxU]{1,3}) \S{1,120} )/y,
  },
  { link: 'flag', shape: NEXT_ITEM, names: FLAG, needs_quotes: true },
  {
    link: 'equals',
    shape: /\((?!\\*["'][\w.-]*\\*["'], \w)/y,
    names: /^(?:set|with)/i,
    needs_quotes: true,
  },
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
