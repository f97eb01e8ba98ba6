import { has, type SimpleCommand } from '../shell';

const STATUS = /\$\{?\?\}?|\$\{?pipestatus\[[01]\]\}?|\$status\b/i;

/** The exit codes that a line printed itself, as with `make; echo "exit $?"`, by their commands. */
export function echoedStatuses(
  commands: SimpleCommand[],
  output: string,
): Map<SimpleCommand, number> {
  const statuses = new Map<SimpleCommand, number>();
  let lines: string[] | undefined;
  for (const [at, command] of commands.entries()) {
    const said = has('silent', command) ? command.operands.join(' ') : '';
    const variable = STATUS.exec(said);
    if (!variable) continue;
    // `$?` is the status of a pipeline's last command; the other variables give that of its first.
    const of_first = /pipe/i.test(variable[0]);
    const subject = commands.slice(0, at).findLast(({ piped_from }) => !of_first || !piped_from);
    const [before = '', after = ''] = said.split(variable[0]);

    lines ??= output.split(/\r?\n/);
    const codeIn = (line: string) => line.slice(before.length, line.length - after.length);
    const fits = (line: string) =>
      line.startsWith(before) && line.endsWith(after) && /^\d{1,3}$/.test(codeIn(line));
    // A bare number may be anything, unless it is the last thing printed.
    const found = before + after === '' ? lines.findLastIndex(Boolean) : lines.findIndex(fits);
    if (
      !subject ||
      !fits(lines[found] ?? '') ||
      (before + after === '' && at < commands.length - 1)
    )
      continue;
    statuses.set(subject, Number(codeIn(lines[found] ?? '')));
    lines = lines.slice(found + 1);
  }
  return statuses;
}
