import { upToDeepNesting } from './nesting';
import type { SimpleCommand } from './simple-command';
import { walk } from './walk';

/** A line is judged, fingerprinted, matched and learned from, so the latest are kept as parsed. */
const parsed = new Map<string, SimpleCommand[]>();
const MOST_KEPT = 256;

/**
 * The simple commands of a shell command line, in the order written. It looks into `sh -c`,
 * subshells, loops and conditions, but not into `$(…)`. Nothing is run or expanded, and it never
 * throws: a line with a syntax error gives the commands that can be made out. A script's
 * commands after the thousandth are left out. Callers share the result, and must not change it.
 */
export function parseCommand(command: string): SimpleCommand[] {
  const known = parsed.get(command);
  if (known) return known;
  if (parsed.size === MOST_KEPT) parsed.clear();
  const found = walk(upToDeepNesting(command.replaceAll('\r\n', '\n')), false);
  parsed.set(command, found);
  return found;
}

/**
 * All that a line may run, however long it is: also in substitutions, functions, `eval` and
 * `find -exec`, and with the variables that it sets expanded. Absurd nesting is slow, or throws.
 */
export function parseWhole(command: string): SimpleCommand[] {
  return walk(command.replaceAll('\r\n', '\n'), true);
}
