import { validate } from '@hardwon/core-types';
import { withoutGuidance } from '../guidance/format-guidance';
import { parseCommand, type SimpleCommand } from '../shell';
import { failureSchema, isSetup, type Cause, type Failure, type Fingerprint } from './cause';
import { NOT_FORMATTED, Rank, type Finding } from '../toolchains/finding';
import { echoedStatuses } from './echoed-status';
import { isBackground } from './formats';
import { gistOf } from './gist';
import { outputLines } from './output-lines';
import { withoutVolatile } from './particulars';
import { readFindings } from './read-findings';
import { reporterOf } from './reporter';
import { toCause } from './to-cause';

/** A linter can report thousands. Past this many, only a new rule id adds a cause. */
const MOST_CAUSES = 100;

const NOT_FOUND = 127;
/** What a shell's exit code tells when nothing was printed. */
const SILENT_EXITS: Record<number, string> = {
  124: 'timed out',
  134: 'Aborted',
  137: 'Killed',
  139: 'Segmentation fault',
};

/**
 * The causes that a failed command's output states, the main one first. When it states none, the
 * only cause has the category `unknown`. Of a very long output, it reads an `excerpt`.
 */
export function findCauses(failure: Failure): [Cause, ...Cause[]] {
  const { command = '', exit_code, output = '' } = validate(failureSchema, failure, 'failure');
  const commands = parseCommand(command);
  const lines = outputLines(withoutGuidance(output));
  const causes = new Map<string, Cause>();
  const rules = new Set<string | undefined>([undefined]);
  for (const finding of statedCauses(readFindings(lines))) {
    if (causes.size >= MOST_CAUSES && rules.has(finding.rule_id)) continue;
    const place = finding.category === 'diagnostic' ? [finding.file, finding.line_number] : [];
    const cause = toCause(finding, lines);
    const key = [cause.signature, ...place].join('\n');
    if (!causes.has(key)) causes.set(key, withProgram(cause, finding, commands));
    rules.add(finding.rule_id);
  }
  const [failed, status] = [...echoedStatuses(commands, output)].find(([, code]) => code !== 0) ?? [
    undefined,
    exit_code ?? 0,
  ];
  const [main = unstatedCause(commands, status, lines), ...others] = causes.values();
  const missing =
    status === NOT_FOUND && !isSetup(main.category)
      ? missingProgram(commands, lines, failed)
      : undefined;
  return missing ? [missing] : [main, ...others];
}

/** Whatever the shell's language, exit 127 with a program's name says that it wasn't found. */
function missingProgram(
  commands: SimpleCommand[],
  lines: string[],
  failed: SimpleCommand | undefined,
): Cause | undefined {
  const typed = ({ wrappers: [wrapper], executable }: SimpleCommand) =>
    wrapper?.split(' ')[0] ?? executable;
  // The shell names itself and then the program; a program that ran would start with its own name.
  const lineOf = (command: SimpleCommand) =>
    lines.find(
      (line) => /^\S*sh\b/.test(line) && line.split(/\s*[:：]\s*/).includes(typed(command)),
    );
  const command = commands.find(lineOf) ?? failed;
  if (!command) return undefined;
  const message = `${typed(command)}: command not found`;
  const line = lineOf(command) ?? lines.findLast(Boolean) ?? '';
  return {
    ...toCause({ rank: Rank.exact, index: 0, tool: 'sh', line, message }, []),
    program: 'sh',
  };
}

/** The fingerprint of a failure's main cause. */
export function fingerprintFailure(failure: Failure): Fingerprint {
  const [{ kind, signature, line }] = findCauses(failure);
  return { kind, signature, line };
}

/** Weak evidence counts only when there is nothing better, and then only its best line. */
function statedCauses(findings: Finding[]): Finding[] {
  const [best] = findings;
  if (!best) return [];
  if (best.rank >= Rank.labelled) {
    const isTestRun = findings.some(({ rank }) => rank === Rank.red_test);
    const isExplained = best.rank === Rank.exact && best.category === 'test';
    const least = isExplained ? Rank.exact : isTestRun ? Rank.red_test : Rank.labelled;
    // A formatter's count of files adds nothing to their names.
    const names_files = findings.some(({ gist, file }) => gist === NOT_FORMATTED && file);
    return findings.filter(
      ({ rank, gist, file }) => rank >= least && !(names_files && gist === NOT_FORMATTED && !file),
    );
  }
  if (best.rank >= Rank.logged) return [best];
  return findings.filter(({ rank, rule_id }) => rank === Rank.warning && rule_id);
}

/** With no line that sounds like an error, the last thing said is the best that there is. */
function unstatedCause(commands: SimpleCommand[], exit_code: number, lines: string[]): Cause {
  const line =
    lines.findLast((text) => /^ {0,2}\S/.test(text) && !isBackground(text))?.trim() ?? '';
  const blank: Cause = { kind: '', signature: '', line, category: 'unknown' };
  const cause = withProgram(blank, undefined, commands);
  const ending = exit_code ? `exit ${exit_code}` : 'failed';
  const said = /\p{L}{2}/u.test(line) ? gistOf(line) : '';
  const kind = SILENT_EXITS[exit_code] ?? (said || `${cause.program ?? 'command'}: ${ending}`);
  const signature = kind === said ? `${kind} | ${withoutVolatile(line)}` : kind;
  const usage = lines.find((text) => /^usage:/i.test(text)) ?? '';
  return { ...cause, kind, signature, line: line || usage };
}

function withProgram(cause: Cause, finding: Finding | undefined, commands: SimpleCommand[]): Cause {
  const program = reporterOf(cause, finding, commands);
  return program ? { ...cause, program } : cause;
}
