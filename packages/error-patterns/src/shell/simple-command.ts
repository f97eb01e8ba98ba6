import { is } from '../toolchains';
import type { Trait } from '../toolchains/toolchain';

/** One program that a command line runs, with quotes removed and wrappers set aside. */
export interface SimpleCommand {
  /** The program's name without its folder: `pytest` in `timeout 60 python -m pytest`. */
  program: string;
  /** The program as it was typed, such as `./bin/test`. */
  executable: string;
  /** What launched the program, outermost first: `['timeout', 'python -m']`. */
  wrappers: string[];
  /** Everything after the program. Variables and globs are not expanded. */
  args: string[];
  /** All of its words with their quotes, from the variables before it to its last argument. */
  typed: string[];
  /** The arguments that are options, without their `=value`. */
  flags: string[];
  /** The other arguments: subcommands, paths, and the values of options. */
  operands: string[];
  /** Variables set for it, by a prefix, by `env`, or by an earlier `export` on the line. */
  env: Record<string, string>;
  /** Where earlier `cd`s on the line led, relative to its start unless absolute. */
  cwd: string | null;
  /** The text of its here-document or here-string. */
  stdin: string | null;
  /** The files from which, and into which, it is redirected. */
  reads: string[];
  writes: string[];
  appends: boolean;
  /** Whether it reads the output of the command before it. */
  piped_from: boolean;
  /** Whether the line can exit 0 though this command failed: `x | tail`, `x; y`, `x || true`. */
  status_hidden: boolean;
  /**
   * The later commands of the line, before this index, run only if it succeeded. Infinity if the
   * line's own success shows that too.
   */
  needed_until: number;
  /** Its own part of the line, as typed. */
  text: string;
}

export const has = (trait: Trait, { program, operands }: SimpleCommand) =>
  is(trait, program, operands.slice(0, 2));

/** Whether what it prints is its own word. */
export const isWorker = (command: SimpleCommand) =>
  !has('silent', command) && !has('quotes', command);
