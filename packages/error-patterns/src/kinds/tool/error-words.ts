/**
 * The words of error messages that are about no one. A list of what is private can't be complete,
 * so every other word is masked. Words that are common names, such as "will", are left out.
 */
const ERROR_WORDS = new Set(
  `
  a about above after again against all already also an and another any are as at be because been
  before being below between both but by can can't cannot could couldn't did didn't do does doesn't
  don't during each either else every few fewer first for from given had has have here how if in
  instead into is isn't it its least less like more most much must need neither new no none nor not
  now of old on once one only or other out over per please same should since so some still such than
  that the their them then there these this those to too try two under unless until up use via was
  wasn't were when where which while with within without yet you your
  accept access add allow apply approve assign attempt authenticate authorize begin belong block book
  call cancel cancelled change check choose close complete confirm conflict connect contain convert
  create decline define delete deliver denied deny deploy deprecate disable download duplicate enable
  end exceed exist expect expire fail fetch find follow forbidden found get got happen ignore include
  issue know known lack load lock look lookup make match mean miss mismatch occur occurred open paid
  parse pass pay pend permit permitted process provide reach read receive recognize refund refuse
  reject remove rename request require resolve respond retry return run running save schedule search
  see select send sent set ship shipped sort specified specify start submit supplied supply support
  take took update upload validate verified verify wait work write
  absolute active ambiguous available bad big blank busy correct current default early empty equal
  exact extra false full future great greater high illegal inactive incomplete incorrect insufficient
  internal invalid large larger late later long longer low lower lowercase malformed many maximum max
  minimum min negative null numeric optional past positive possible relative short shorter small
  smaller temporary true unable unauthorized unavailable undefined unexpected unique unknown
  unrecognized unsupported upper uppercase valid whole wrong zero
  account action address agent amount api argument array attribute authentication balance birth body
  boolean booking bound branch card cart category character choice city code column command connection
  content count country coupon credential currency customer data database date datetime day decimal
  detail digit directory document element email endpoint entry enum environment error event example
  exception failure field file filter flag float folder form format function header host hour http id ids
  identifier index input integer invoice iso item json key keyword kind language length letter level
  limit line list location message method minute mode model module month name network number object
  offset operation option order output package page parameter param password path pattern payment
  permission phone plan policy postal prefix price product project property properties quantity query
  quota range rate reason record reference region resource response result role row schema scope
  second server service session size skill space state status string subscription suffix syntax table
  task text ticket time timeout timestamp timezone token tool type unit url user uuid validation value
  version year zip zone
  yyyy mm dd hh ss utc
`
    .trim()
    .split(/\s+/),
);

export function isErrorWord(word: string): boolean {
  const lower = word.toLowerCase().replace('’', "'");
  const stems = [/s$/, /d$/, /(?:es|ed|ing|ly)$/].map((ending) => lower.replace(ending, ''));
  return [lower, ...stems, lower.replace(/ing$/, 'e')].some(
    (stem) => ERROR_WORDS.has(stem) && (stem === lower || stem.length > 2),
  );
}
