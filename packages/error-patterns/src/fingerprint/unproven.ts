import { has, isWorker, parseCommand, type SimpleCommand } from '../shell';
import { isLine } from '../toolchains';
import { Rank } from '../toolchains/finding';
import { echoedStatuses } from './echoed-status';
import { outputLines } from './output-lines';
import { readFindings } from './read-findings';

/**
 * Of a line that exited 0, the places of the commands that may have failed all the same: their status was hidden,
 * and their output either speaks of trouble or was thrown away.
 */
export function unprovenCommands(line: string, output: string): number[] {
  const commands = parseCommand(line);
  return unproven(commands, output).map((command) => commands.indexOf(command));
}

function unproven(commands: SimpleCommand[], output: string): SimpleCommand[] {
  const statuses = echoedStatuses(commands, output);
  const hidden = commands.filter(
    (one) => one.status_hidden && isWorker(one) && statuses.get(one) !== 0,
  );
  if (hidden.length === 0) return [];
  const lines = outputLines(output);
  if (lines.some((line) => isLine('green', line))) return [];
  const ends_in_stack = /^\s+at \S/.test(lines.findLast(Boolean) ?? '');
  if (ends_in_stack || readFindings(lines).some(({ rank }) => rank >= Rank.logged)) return hidden;

  return hidden.filter((command) => {
    const next = commands[commands.indexOf(command) + 1];
    const is_filtered = next?.piped_from === true && has('filters', next);
    const is_shown = commands.some(({ operands }) =>
      command.writes.some((file) => operands.includes(file)),
    );
    return is_filtered || (/>\s*[^&\s]/.test(command.text) && !is_shown && !has('edit', command));
  });
}
