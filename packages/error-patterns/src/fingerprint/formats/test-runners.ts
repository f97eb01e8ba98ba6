import { Rank, type LineFormat } from '../finding';

/** The gist of a test whose expectation was not met. */
export const TEST_FAILED = 'test failed';

/** How each runner names a red test. Summaries are listed too: `| tail` may leave nothing else. */
const RED_TESTS: [tool: string | undefined, pattern: RegExp][] = [
  ['pytest', /^_{2,} (?<subject>\S.*?) _{2,}$/],
  ['pytest', /^(?:FAILED|ERROR) \S+\.py::(?<subject>\S+)$/],
  ['pytest', /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)\b.* in [\d.]+ ?s/],
  ['unittest', /^(?:FAIL|ERROR): (?<subject>\w+) \([\w.]+\)/],
  ['unittest', /^FAILED \((?:failures|errors)=/],
  ['go test', /^\s*--- FAIL: (?<subject>\S+)/],
  ['go test', /^FAIL\s+(?<subject>\S+)\s+[\d.]+s$/],
  ['cargo test', /^(?:test|----) (?<subject>\S+) (?:\.\.\. FAILED|stdout ----)$/],
  ['cargo test', /^test result: FAILED/],
  ['jest', /^\s+● (?!Console$|Validation|Deprecation)(?<subject>.+)/],
  ['jest', /^Test(?:s| Suites): +[1-9]\d* failed/],
  ['vitest', /^ FAIL {2}\S+ (?:> (?<subject>.+)|\[)/],
  ['vitest', /^\s+Tests {2}[1-9]\d* failed/],
  ['mocha', /^ {2}[1-9]\d* failing$/],
  ['tap', /^\s*not ok \d+(?: - (?<subject>[^#]+))?$/],
  ['tap', /^\s*✖ (?<subject>.+) \([\d.]+ms\)$|^[#ℹ] fail [1-9]/],
  ['junit', /Tests run: \d+, +Failures: (?:[1-9]|\d+, Errors: [1-9])/],
  ['junit', /^(?<subject>\S+ > .+) FAILED$/],
  ['rspec', /^rspec \S+:\d+ # (?<subject>.+)|^\d+ examples?, [1-9]\d* failures?/],
  ['gtest', /^\[ {2}FAILED {2}\] (?<subject>\w+\.\w+)/],
  ['ctest', /^\s+\d+ - (?<subject>\S+) \(Failed\)$/],
  ['cucumber', /^\d+ scenarios? \([1-9]\d* failed/],
  // A script that checks something and says so.
  [undefined, /^\W{0,4}FAIL(?:ED|URE)?: (?!Build |.*\.o )(?<subject>.+)/],
];

export const TEST_RUNNERS: LineFormat[] = RED_TESTS.map(([tool, pattern]) => ({
  tool,
  pattern,
  rank: Rank.red_test,
  category: 'test',
  gist: TEST_FAILED,
}));

/** A runner's last word when all its tests passed. */
export const GREEN_SUMMARY =
  /^(?:OK(?: \(.*\))?$|PASS$|ok\s+\S+\s+(?:[\d.]+s|\(cached\))|test result: ok|[#ℹ] fail 0|.*BUILD SUCCESS|\W*(?:Tests:? +)?(?:\d+ skipped, )?\d+ pass(?:ed|ing)\b)/;
