import type { Category, Cause } from './cause';
import { Rank, type Finding } from '../toolchains/finding';
import { gistOf } from './gist';
import { missingThing, type MissingThing } from './missing-things';
import { namedIn, withoutVolatile } from './particulars';
import { SUGGESTION_REACH, suggestionIn } from './suggestion';

/** Classes that are thrown for many different reasons. Any other class is a kind by itself. */
const BROAD_EXCEPTION =
  /^(?:Type|Value|Runtime|Import|Attribute|Name|Syntax|Reference|Range|OS|IO|Argument|Operational|Programming|Integrity|IllegalState|IllegalArgument)?(?:[Ee]rror|Exception)$/;

/** What a test may lack that is still the set-up's fault, and not the test's. */
const SETUP_IN_TESTS: Category[] = ['missing_module', 'missing_setting', 'missing_command'];

/** Names a finding: its kind, its signature, and what it is about. */
export function toCause(finding: Finding, lines: string[]): Cause {
  const { message, index, rule_id, file, line_number } = finding;
  const missing = missingIn(finding, lines);
  const kind = kindOf(
    missing && finding.category === 'test' ? { ...finding, tool: undefined } : finding,
  );
  const subject = missing
    ? missing.subject
    : (finding.subject ?? (finding.rank === Rank.red_test ? undefined : namedIn(message)));
  const particulars = missing?.subject ?? finding.subject ?? withoutVolatile(message);
  const suggestion = suggestionIn(lines.slice(index, index + 1 + SUGGESTION_REACH));
  return {
    kind,
    signature: particulars ? `${kind} | ${particulars}` : kind,
    line: finding.line.trim(),
    category: missing?.category ?? finding.category ?? 'other',
    ...(subject && { subject }),
    ...(rule_id && { rule_id }),
    ...(file && { file }),
    ...(line_number && { line_number }),
    ...(suggestion && { suggestion }),
  };
}

function kindOf({ tool, exception, rule_id, gist, message }: Finding): string {
  // Python says this with or without a traceback, depending on how the module was asked for.
  if (message.startsWith('No module named ')) return 'ModuleNotFoundError';
  const isNamed = exception !== undefined && !BROAD_EXCEPTION.test(exception);
  const sort = isNamed ? undefined : (rule_id ?? gist ?? gistOf(message));
  return [tool, exception, sort].filter(Boolean).join(': ') || 'error';
}

function missingIn(finding: Finding, lines: string[]): MissingThing | undefined {
  const { exception, message, category, index } = finding;
  if (
    exception === 'KeyError' &&
    lines.slice(Math.max(0, index - 6), index).some((line) => line.includes('environ['))
  )
    return { category: 'missing_setting', subject: namedIn(message) };
  // With no shell's name before it, the missing program's name reads as the speaker's.
  const missing = missingThing(/^(?:command )?not found$/.test(message) ? finding.line : message);
  if (!missing) return undefined;
  if (category === 'diagnostic') return missing.category === 'missing_module' ? missing : undefined;
  if (category === 'test')
    return exception && SETUP_IN_TESTS.includes(missing.category) ? missing : undefined;
  return missing;
}
