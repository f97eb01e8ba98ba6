import { isWorker, type SimpleCommand } from '../shell';
import { familyOf } from '../toolchains';
import type { Finding } from '../toolchains/finding';
import type { Cause } from './cause';

/** Names that a finding gives to a language or a family of tools, and not to one program. */
const NOT_A_PROGRAM = new Set(['c', 'js', 'rust', 'tap', 'junit', 'gtest']);

/** The program that reported a cause: the one that the output names, or the likeliest on the line. */
export function reporterOf(
  cause: Cause,
  finding: Finding | undefined,
  commands: SimpleCommand[],
): string | undefined {
  const [speaker] = finding?.tool?.split(' ') ?? [];
  const isLanguage = finding?.category === 'diagnostic' && finding.file !== undefined;
  if (speaker && !isLanguage && !NOT_A_PROGRAM.has(speaker))
    return commands.find(({ program }) => familyOf(program) === speaker)?.program ?? speaker;

  const named = cause.category === 'diagnostic' ? undefined : cause.subject;
  const given = commands.find(({ args }) => named && args.includes(named));
  const culprit = given ?? commands.findLast(isWorker) ?? commands.at(-1);
  return culprit?.program;
}
