import { has, isWorker, type SimpleCommand } from '../shell';
import { familyOf, is, isLine, LANGUAGES, words } from '../toolchains';
import { Rank, type Finding } from '../toolchains/finding';
import { missingThing } from './missing-things';
import { outputLines } from './output-lines';
import { readFindings } from './read-findings';

/**
 * Whether the output proves that one of the suspects failed, with no help from an exit code.
 *
 * @param commands the whole line, whose other commands may have printed text from elsewhere.
 */
export function showsFailure(
  output: string,
  suspects: SimpleCommand[],
  commands: SimpleCommand[],
): boolean {
  const hasWorker = suspects.some(isWorker);
  if (!hasWorker && !suspects.some((command) => mayComplain(command, output))) return false;
  const lines = outputLines(output);
  const green = lines.findLastIndex((line) => isLine('green', line));
  const quotes = showsOthersText(commands);
  const echoed = commands
    .filter((command) => has('silent', command))
    .map(({ text }) => text)
    .join('\n');

  return readFindings(lines).some((finding) => {
    if (finding.rank === Rank.red) return hasWorker && !quotes && !echoed.includes(finding.line);
    if (finding.index === 0 && !quotes && lacksOperand(finding, suspects)) return true;
    if (finding.rank < Rank.labelled || echoed.includes(finding.line)) return false;
    // Passing tests log the errors that they provoke.
    const is_verdict = finding.rank === Rank.red_test || finding.category === 'diagnostic';
    if (finding.index < green && !is_verdict) return false;
    if (suspects.some((command) => isOwnComplaint(finding, command))) return true;
    if (!hasWorker) return false;
    if (quotes) return suspects.some((command) => speaksFor(finding, command));
    // Any program may print "name: something is missing" as a part of its ordinary work.
    const { rank, gist, line } = finding;
    return rank > Rank.labelled || gist !== undefined || /\b(?:error|fatal)\b/i.test(line);
  });
}

/** Most hidden commands only show files, and this spares reading what they showed. */
const mayComplain = ({ program }: SimpleCommand, output: string) =>
  output.includes(`${program}:`) ||
  /(?:sh|\(eval\)|fatal): ?\w|^error: |is not recognized/.test(output);

/** However it is worded, an opening line that finds a program's own argument missing is its failure. */
function lacksOperand({ rank, message }: Finding, suspects: SimpleCommand[]): boolean {
  const missing = rank === Rank.mention ? missingThing(message)?.subject : undefined;
  return suspects.some(
    (one) => missing !== undefined && isWorker(one) && one.args.includes(missing),
  );
}

/** Whether the line displays text that none of its own programs wrote. */
function showsOthersText(commands: SimpleCommand[]): boolean {
  const written = new Set(commands.flatMap(({ writes }) => writes));
  return commands.some(
    (command) =>
      has('quotes', command) &&
      !command.piped_from &&
      command.writes.length === 0 &&
      !command.operands.some((path) => written.has(path)),
  );
}

/** `cat: x: No such file` is cat's own, and so is the shell's `rg: command not found`. */
function isOwnComplaint({ tool, message, line, index }: Finding, command: SimpleCommand): boolean {
  const { program, executable, args, flags, wrappers } = command;
  if (index === 0 && /^error: /.test(line) && flags.some((flag) => message.includes(`'${flag}'`)))
    return true;
  if (tool === 'sh')
    return (
      message.startsWith(`${executable}: `) ||
      [executable, ...args].some((word) => message.endsWith(`: ${word}`))
    );
  if (program === 'git' && /^(?:fatal: |CONFLICT )/.test(line)) return true;
  // `python3 -m pytest` fails in the name of its wrapper.
  if (![program, ...wrappers].some((name) => tool === familyOf(name.split(' ')[0] ?? '')))
    return false;
  const names = (arg: string) => [': ', '’', "'"].some((end) => message.includes(arg + end));
  return !is('walks', program) || args.some(names);
}

function speaksFor(finding: Finding, command: SimpleCommand): boolean {
  if (!isWorker(command)) return false;
  const family = familyOf(command.program);
  if (finding.exception)
    return is('throws', family) && (finding.file !== undefined || family !== 'python');
  const [speaker = ''] = finding.tool?.split(' ') ?? [];
  return speaker === family || words(LANGUAGES.get(speaker)?.programs).has(family);
}
