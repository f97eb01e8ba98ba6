/** Names with spaces between them. */
type Names = string;

/**
 * How a command reads its arguments, which lets a rule see through its spellings. It is listed by
 * name, as `git` or `git push`. What a program says of options holds for its subcommands too.
 */
export interface Syntax {
  /** Its first operand is a subcommand. So is the next, after one of these. */
  groups?: Names;
  /** Other names of its subcommands: `i=install`, or `t=run,test` for two words. */
  aliases?: Names;
  /** The subcommand that it runs when it is given none. */
  default?: string;
  /** If given, any other subcommand is short for `run NAME`, or names an installed program. */
  builtins?: Names;
  /** The command that this one is another name for. */
  stands_for?: string;

  /** Options that take a value, as `same` spells them. */
  valued?: Names;
  /** Options that mean the same: `-f=--force`, or `-D=--delete,--force`. */
  same?: Names;
  /** `-name` is one option, and not four. */
  long_options?: true;
  /** Operands that hold more than one thing, and the words that they stand for. */
  operands?: [RegExp, string][];
  /** The option that names the folder in which it works. */
  folder?: string;

  /**
   * The files that it changes: each operand, its last with the others copied or moved there, each
   * but its script when it edits in place, those of a patch, or the values of these options.
   */
  writes?: 'each' | 'removes' | 'copies' | 'moves' | 'in_place' | 'patch' | { options: Names };
  /** It leaves the working tree on the branch that is its operand, or the value of these options. */
  checks_out?: Names;
  /**
   * It runs another command, which follows its own options and `skip` operands, or else one of the
   * words in `after`. With `line`, that is a line of shell, and not the words of one command.
   */
  runs?: { after?: Names; skip?: number; line?: true };
}
