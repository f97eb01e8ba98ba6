/** English function words. Those that are also everyday names in code (`all`, `first`) are kept. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about also am an and are as at be because been being but by can could did do does doing for
  from had has have having he her here him his how i if in into is it its just may me might my no
  nor not of on or our s shall she should so such than that the their them then there these they
  this those to too us very was we were what when where which while who whom why will with would
  you your`.split(/\s+/),
);
