import { Rank, type Finding, type Surroundings } from '../toolchains/finding';
import { lineFormats, TEST_FAILED } from './formats';

const ASSERTION = /^(?:Assertion\w*|ComparisonFailure|Failed)$/;

/** Every line that may state a cause, the likeliest first. */
export function readFindings(lines: string[]): Finding[] {
  const findings: Finding[] = [];
  let heading = '';
  for (const [index, line] of lines.entries()) {
    if (line === '') continue;
    const finding = readLine(line, index, {
      heading,
      before: (count) => lines.slice(Math.max(0, index - count), index),
      after: (count) => lines.slice(index + 1, index + 1 + count),
    });
    if (finding && finding.rank > Rank.noise) findings.push(finding);
    if (!/^\s/.test(line)) heading = line;
  }
  return byTest(findings)
    .flatMap(explainTest)
    .sort((a, b) => b.rank - a.rank);
}

function readLine(line: string, index: number, around: Surroundings): Finding | undefined {
  for (const format of lineFormats()) {
    const match = format.pattern.exec(line);
    if (!match) continue;
    const { rank = Rank.exact, tool, gist, category } = format;
    const { message = line, line_number, ...fields } = match.groups ?? {};
    const finding: Finding = { rank, index, line, message, tool, gist, category, ...fields };
    if (line_number) finding.line_number = Number(line_number);
    const refined = format.refine ? format.refine(finding, around) : {};
    if (refined) return { ...finding, ...refined };
  }
  return undefined;
}

/** What was printed about one red test, or, with no test, by a run that had none. */
interface Section {
  test: Finding | undefined;
  findings: Finding[];
}

function byTest(findings: Finding[]): Section[] {
  const isRedTest = ({ rank }: Finding) => rank === Rank.red_test;
  // What comes before the first test's name is usually that test's, cut short by `| tail`.
  const sections: Section[] = [{ test: findings.find(isRedTest), findings: [] }];
  for (const finding of findings) {
    if (isRedTest(finding)) sections.push({ test: finding, findings: [] });
    sections.at(-1)?.findings.push(finding);
  }
  return sections;
}

/** An exception under a test's name is why that test failed. */
function explainTest({ test, findings }: Section): Finding[] {
  return lastExceptionFirst(findings).map((finding) => {
    if (!test || !finding.exception || finding.category === 'diagnostic') return finding;
    const subject = finding.subject ?? test.subject;
    const inTest: Finding = { ...finding, category: 'test', tool: test.tool, subject };
    return ASSERTION.test(finding.exception) || finding.message.startsWith('expect(')
      ? { ...inTest, exception: undefined, rule_id: undefined, gist: TEST_FAILED }
      : inTest;
  });
}

/** An exception that is followed by another was handled, or was wrapped by it. */
function lastExceptionFirst(findings: Finding[]): Finding[] {
  // A summary's lines are each about another test, and keep their order.
  const isChained = ({ exception, subject }: Finding) => exception && !subject;
  const chain = findings.filter(isChained);
  return findings.map((finding) => (isChained(finding) && chain.pop()) || finding);
}
