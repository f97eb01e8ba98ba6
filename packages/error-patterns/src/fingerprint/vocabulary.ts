const TROUBLE = new RegExp(
  `(?<![\\w./=-])(?:${[
    "can ?not|can't|could ?not|couldn't|unable to|attempt(?:ed)? to|failed|failure|fatal|(?<!\\b(?:0|no) )error(?! hand)",
    "(?:does|did|do|is|are|was|were|has|have)(?: not|n't)|not (?:an?|in|found|empty|\\w+ed)",
    'no (?!errors?|issues?|problems?|warnings?|failures?)(?:such|space|\\w+ (?:\\w+ ){0,3}(?:found|named|provided|specified|given|available|matching))',
    'un(?:known|recogni[sz]ed|expected|defined|supported|terminated|resolved|matched|bound|authorized|reachable)',
    'invalid|illegal|bad|missing|denied|refused|refusing|forbidden|rejected|mismatch|malformed|corrupt(?:ed)?',
    '(?:is|are|was|has) already|already (?:exists|in use)|is a directory|file exists|timed out|out of (?:memory|range|bounds)',
    'too (?:many|few|long|large)|must|requires|(?:is|are) required|expected|ambiguous|not specified|omitting|there is no|aborting',
  ].join('|')})(?![\\w/=-]|\\.\\w|: 0\\b)`,
  'i',
);

/** Whether a text uses the words in which programs complain. */
export function speaksOfTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

/**
 * The words in which errors are described, as opposed to the names that they are about. Types
 * (`list`, `int`) and everyday names (`user`, `order`) are left out on purpose.
 */
const ERROR_WORDS = `
  a an already and any be been can cannot can't could couldn't did do does doesn't don't empty enough few
  has have is isn't many may might more must no non none not nothing null nil of once only or out
  should such to too twice was will without zero
  absent ambiguous bad behind broken busy circular constant corrupt dangling dead dirty duplicate
  fatal final forbidden found full illegal implicit incomplete incorrect insufficient invalid large
  long main maximum missing multiple negative positional private public read-only same short stale
  static unbound unknown unsafe valid wrong
  access add allocate appear apply assign attempt bind borrow call compile concatenate connect
  contain convert copy create declare decode define delete destructure divide encode execute exist expect
  fail find get give import include index infer initialize install instantiate invoke iterate load
  locate lock make match merge modify move need open override parse provide pull push reach read remove
  rename require resolve return run satisfy send set stat support take unpack use write
  argument assertion assignment attribute authentication block bound branch checksum column command
  commit conflict connection constraint constructor conversion cycle deadlock declaration definition
  dependency depth dereference directory distribution division end eof error export exception expression
  failure field file flag format function goal identifier indent initializer key keyword label
  library literal member memory method mismatch mode module object operand operation operator option
  overflow package parameter pathspec permission phase plugin pointer predicate property range
  recursion redeclaration redefinition reference remote repository requirement revision rule script
  separator signal slice space stack statement subcommand subroutine symbol syntax table tag target
  timeout token type unique upstream value variable version`;

let errorWords: Set<string> | undefined;

/** Participles and adjectives describe; a name is nearly always a noun. */
const DESCRIBING = /^[a-z]{2,}(?:[^e]ed|[ai]ble|itten|idden)$/;

/** Whether a lower-case word is one of those that describe errors. */
export function describesErrors(word: string): boolean {
  errorWords ??= new Set(ERROR_WORDS.trim().split(/\s+/));
  return errorWords.has(word) || errorWords.has(singular(word)) || DESCRIBING.test(word);
}

export function singular(word: string): string {
  return word.replace(/(?<=\w{3})ies$/, 'y').replace(/(?<=\w\w[^se]|\w\w[^o]e)s$/, '');
}
