import { firstMatch, type Finding, type Surroundings } from '../../toolchains/finding';
import { summarisedTest } from '../../toolchains/python';

const LEAD =
  /\s*(?:E +|INTERNALERROR> |(?:FAILED|ERROR) \S+ - |Uncaught |Caused by: |\[cause\]: |\[|Exception in thread ".*?" |Unhandled exception\. |PHP Fatal error: +Uncaught )?/;
const CLASS = /(?:[\w$]+\.)*(?<exception>[A-Z][\w$]*|error)(?: \[(?<rule_id>\w+)\])?/;
const ERROR_CLASS = /(?:Error|Exception|Failure)$/;
const PYTHON_FRAME = /^\s+File "(.+)", line (\d+)/;

/** A system error's code, as Node and Python print it. */
const ERRNO = /^(?:\w+ (?:\S+ )?)?(E[A-Z_]{3,})\b|^\[(Errno -?\d+)\]/;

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

/** An uncaught exception, as most languages print one. */
export const EXCEPTION = {
  pattern: new RegExp(`^${LEAD.source}${CLASS.source}(?::(?: +(?<message>.*))?)?$`),
  refine: refineException,
};
