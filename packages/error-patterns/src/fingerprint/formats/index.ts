import { gather, isLine, linesOf } from '../../toolchains';
import { NOT_FORMATTED, Rank, type LineFormat } from '../../toolchains/finding';
import { EXCEPTION } from './exception';
import { DIAGNOSTICS } from './diagnostics';
import { GENERAL } from './general';

/** The gist of a test whose expectation was not met. */
export const TEST_FAILED = 'test failed';
const RED_TEST = { rank: Rank.red_test, category: 'test', gist: TEST_FAILED } as const;
const UNFORMATTED = { category: 'diagnostic', gist: NOT_FORMATTED } as const;

/** A program whose child failed. If the child said nothing, this is all that there is. */
const CHILD_FAILED =
  /^(?:\w+\.)*(?<exception>\w*(?:Error|Exception)): (?<message>.*(?:(?:[Cc]ommand|[Tt]ask|[Ss]cript|[Pp]rocess|[Bb]uild) failed|returned non-zero|exited with).*)/;

let all: LineFormat[] | undefined;

/** A line is read by the first format that fits it. */
export function lineFormats(): LineFormat[] {
  if (all) return all;
  const own = gather(({ formats }) => formats);
  return (all = [
    ...gather(({ red_tests = {} }) => Object.entries(red_tests)).flatMap(([tool, patterns]) =>
      patterns.map((pattern) => ({ ...RED_TEST, tool, pattern })),
    ),
    // A script that checks something and says so.
    { ...RED_TEST, pattern: /^\W{0,4}FAIL(?:ED|URE)?: (?!Build |.*\.o )(?<subject>.+)/ },
    ...linesOf('unformatted').map((pattern) => ({ ...UNFORMATTED, pattern })),
    ...linesOf('red').map((pattern) => ({ pattern, rank: Rank.red })),
    ...linesOf('noise').map((pattern) => ({ pattern, rank: Rank.noise })),
    { pattern: CHILD_FAILED, rank: Rank.logged },
    ...linesOf('aftermath').map((pattern) => ({ pattern, rank: Rank.aftermath })),
    ...own.filter(({ category }) => category !== 'diagnostic'),
    EXCEPTION,
    ...DIAGNOSTICS.map((format) => ({ ...format, category: 'diagnostic' as const })),
    ...own.filter(({ category }) => category === 'diagnostic'),
    ...GENERAL,
  ]);
}

export const isBackground = (line: string) =>
  (['noise', 'aftermath', 'red'] as const).some((sort) => isLine(sort, line)) ||
  CHILD_FAILED.test(line);
