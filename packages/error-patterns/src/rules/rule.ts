import type { NormalCommand } from '../shell/normalize';

/** A user's rule, compiled. It is plain JSON, so a hook can load it without the file's parser. */
export interface Rule {
  /** Without one, it is made from `pattern`. */
  id?: string;
  /** It is from the user's own file, and holds in every project. */
  personal?: true;
  pattern: string;
  preventive_checks: string[];
  /** Without it, the agent is only told. */
  enforce?: 'deny' | 'ask';
  triggers: Trigger[];
  /** A regular expression. */
  adds?: string;
  /** Each must be met. */
  requires?: Trigger[];
  /** A regular expression for the branch's name. */
  branches?: string;
}

export type Trigger = CommandTrigger | EditTrigger | OtherTrigger;

export interface CommandTrigger extends NormalCommand {
  sort: 'command';
  /** As it was typed. */
  text: string;
  wrappers: string[];
  env: Record<string, string>;
  /** Marks that together spare a call. */
  unless: string[];
  /**
   * For a learned lesson, the program as it was typed. Its fix is often the same program, found in
   * another way: `python -m pytest`, `./bin/pytest`.
   */
  executable?: string;
}

export interface EditTrigger {
  sort: 'edit';
  text: string;
  /** A regular expression for the path. */
  paths: string;
  /** The part of the glob before its first wildcard. */
  base: string;
}

/** A `path:`, `file:`, `module:` or `tool:`, which rules match as lessons do. */
export interface OtherTrigger {
  sort: 'other';
  text: string;
  unless: string[];
}

/** What rules may need to know besides the call. Each is asked only when a rule depends on it. */
export interface Surroundings {
  /** The project's folder. The default is the call's `cwd`. */
  root?: string;
  home?: string;
  /** Other names of a full path: past symbolic links, or from the top of another worktree. */
  namesOf?(path: string): string[];
  /** Undefined if there is no such file. */
  readFile?(path: string): string | undefined;
  /** The branch that is checked out in a folder. */
  branchAt?(folder: string): string | undefined;
  /** What `progressOf` gave for a plan's earlier calls, in order. Undefined if none was noted. */
  progress?(plan_id: string): string[] | undefined;
}

/** A rule that a call breaks. */
export interface Breach {
  rule: Rule;
  /** The rule's own, but `ask` for a call that couldn't be checked in time. */
  enforce: Rule['enforce'];
  reason: string;
  /** The command of the line, or the file, that breaks it. */
  part?: string;
}

interface Lesson extends Partial<Record<'enforce' | 'adds' | 'examples', unknown>> {
  triggers?: string[];
  requires?: unknown[];
  branches?: unknown[];
}

/** A lesson is a rule if it uses anything that only rules have. */
export const isRule = ({ enforce, adds, examples, requires, branches, triggers = [] }: Lesson) =>
  Boolean(enforce ?? adds ?? examples ?? (requires?.length || branches?.length)) ||
  triggers.some((trigger) => trigger.startsWith('edit:'));
