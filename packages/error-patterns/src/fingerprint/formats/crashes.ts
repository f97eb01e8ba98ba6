import { firstMatch, Rank, type Finding, type LineFormat, type Surroundings } from '../finding';

const LEAD =
  /\s*(?:E +|INTERNALERROR> |(?:FAILED|ERROR) \S+ - |Uncaught |Caused by: |\[cause\]: |\[|Exception in thread ".*?" |Unhandled exception\. |PHP Fatal error: +Uncaught )?/;
const CLASS = /(?:[\w$]+\.)*(?<exception>[A-Z][\w$]*|error)(?: \[(?<rule_id>\w+)\])?/;
const ERROR_CLASS = /(?:Error|Exception|Failure)$/;
const PYTHON_FRAME = /^\s+File "(.+)", line (\d+)/;

/** A system error's code, as Node and Python print it. */
const ERRNO = /^(?:\w+ (?:\S+ )?)?(E[A-Z_]{3,})\b|^\[(Errno -?\d+)\]/;

/** The test in a line of pytest's summary, spelled as in the heading of its traceback. */
function summarisedTest(line: string): string | undefined {
  return /^(?:FAILED|ERROR) \S+?::(\S+)/.exec(line)?.[1]?.replaceAll('::', '.');
}

function refineException(finding: Finding, around: Surroundings): Partial<Finding> | undefined {
  const { exception = '', line, message } = finding;
  const frame = /^\s/.test(around.before(1).join(''))
    ? firstMatch(around.before(5).reverse(), PYTHON_FRAME)
    : undefined;
  const isThrown = /^(?:E {2,}|Exception in thread )/.test(line) && /\.[A-Z]\w+:/.test(line);
  const endsTraceback = frame !== undefined && !/^\s/.test(line);
  const headsStack = /[a-z][A-Z]/.test(exception) && /^\s+at \S/.test(around.after(1).join(''));
  if (!ERROR_CLASS.test(exception) && !endsTraceback && !isThrown && !headsStack) return undefined;

  const hasStack = endsTraceback || firstMatch(around.after(12), /^\s+at \S|^Node\.js v/);
  // With no stack, "Error:" is just how a program labels its complaint.
  if (exception === 'Error' && !hasStack && !finding.rule_id && !ERRNO.test(message))
    return undefined;
  const errno = ERRNO.exec(message);
  return {
    rule_id: finding.rule_id ?? errno?.[1] ?? errno?.[2],
    message: message === line ? '' : message,
    ...(frame && { file: frame[1], line_number: Number(frame[2]) }),
    ...(/^(?:Syntax|Indentation|Tab)Error$/.test(exception) &&
      !message.includes('JSON') && { category: 'diagnostic' }),
    subject: summarisedTest(line),
  };
}

const FORMATS: Omit<LineFormat, 'rank'>[] = [
  {
    pattern: new RegExp(`^${LEAD.source}${CLASS.source}(?::(?: +(?<message>.*))?)?$`),
    refine: refineException,
  },
  {
    tool: 'pytest',
    category: 'test',
    pattern: /^(?:E +|FAILED \S+ - )(?<message>assert .*)/,
    refine: ({ line }) => ({ exception: 'AssertionError', subject: summarisedTest(line) }),
  },
  { tool: 'pytest', pattern: /^E +(?<message>fixture '.+' not found)/ },
  { tool: 'jest', pattern: /^\s+(?<message>Cannot find module '.+') from '/ },
  {
    pattern:
      /^(?<file>[^:]+):(?<line_number>\d+):in [`'].+?': (?<message>.+) \((?<exception>[A-Z][\w:]+)\)$/,
  },
  { tool: 'go', pattern: /^panic: (?:runtime error: )?(?<message>.+)/ },
  {
    tool: 'rust',
    pattern: /^thread '.*' (?:\(\d+\) )?panicked at (?<file>.+):(?<line_number>\d+):\d+:$/,
    refine(_, around) {
      const [message = ''] = around.after(1);
      const assertion = message.startsWith('assertion') && { exception: 'AssertionError' };
      return { message, line: message, ...assertion };
    },
  },
  {
    tool: 'perl',
    pattern: /^(?<message>\S.*?) at (?<file>-e|[^:]+?\.(?:p[lm]|t)) line (?<line_number>\d+)[.,]/,
    refine: ({ message }) =>
      /^(?:Use of uninit|Argument "|Name "|Useless )|found where operator/.test(message)
        ? { rank: Rank.warning }
        : {},
  },
  { tool: 'c', gist: 'assertion failed', pattern: /: (?<message>Assertion [`'].*' failed)\.$/ },
  { tool: 'c', pattern: /^(?:==\d+==ERROR: )(?<exception>\w+Sanitizer): (?<rule_id>[\w-]+)/ },
  { tool: 'c', pattern: /^terminate called after throwing an instance of '(?<exception>.+)'/ },
];

/** Uncaught exceptions and panics. */
export const CRASHES: LineFormat[] = FORMATS.map((format) => ({ ...format, rank: Rank.exact }));
