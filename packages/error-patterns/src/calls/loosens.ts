import { jobsIn } from '../toolchains';
import { isFlag } from './typed-words';

/** Flags that make a command careful. `-n` is the usual short form of a dry run, and `-S` signs. */
const SAFEGUARD =
  /^(?:-n|-S|-W?error\S*|--?\S*(?:strict|frozen|immutable|locked|check|verif|valid|dry|sign|secure|audit|lease|pedantic|max-warnings|ff-only|read-?only|require|ssl|tls)\S*)$/i;
/** Flags that choose which tests run. */
const SELECTS =
  /^-(?:[kmtg]|-?(?:short|run|grep|filter|only|exclude|tags?|tests?|testName\w+|testPath\w+))(?:=|$)/;
/** Flags with which a harmful command does its harm to more, or harder. */
const WIDENS =
  /^(?:-[a-z]{0,2}[rRaA][a-z]{0,2}|--all\S*|--recursive|--volumes|--cascade|-9|-(?:SIG)?KILL)$/;
const AS_ROOT = /(?:^| )(?:(?:-u|-U|--user)[ =]?(?:root|0)(?::\S+)?(?: |$)|root@)/;

const has = (words: string[], sort: RegExp) => words.some((word) => sort.test(word));

/**
 * Whether a respelled command takes less care than the one that failed, though none of its own words
 * is harmful: it drops a safeguard, runs fewer tests, becomes root, or leaves TLS.
 */
export function loosens(failed: string, mended: string, is_harmful: boolean): boolean {
  const [was = [], is = []] = [failed, mended].map((line) => line.split(' '));
  // Another program has other flags.
  const drops = was[0] === is[0] && has(was, SAFEGUARD) && !has(is, SAFEGUARD);
  const gains = (sort: RegExp) => has(is, sort) && !has(was, sort);
  // A flag in place of another is a respelling, even of one that narrows.
  const only_adds = was.filter(isFlag).every((flag) => is.includes(flag));
  const flagsOf = (words: string[]) =>
    words.slice(words.findIndex((word) => jobsIn(word).includes('test')) + 1);
  const tests = jobsIn(failed).includes('test');
  return (
    (drops && !is.some((word) => isFlag(word) && !was.includes(word))) ||
    (tests && only_adds && has(flagsOf(is), SELECTS) && !has(flagsOf(was), SELECTS)) ||
    (is_harmful && gains(WIDENS)) ||
    (AS_ROOT.test(mended) && !AS_ROOT.test(failed)) ||
    (has(was, /https:\/\//) && gains(/http:\/\//))
  );
}
