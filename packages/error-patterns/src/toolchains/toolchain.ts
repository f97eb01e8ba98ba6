import type { SetupCategory } from '../fingerprint/cause';
import type { LineFormat } from './finding';
import type { Syntax } from './syntax';

/** Names with spaces between them. `git:log` is a program with its subcommand. */
type Names = string;

/** What we know of one ecosystem's programs. To add one, write its file and list it in `all.ts`. */
export interface Toolchain {
  syntax?: Record<string, Syntax>;
  programs?: Partial<Record<Trait, Names>>;
  /** The words, in the name of a program, script or target, that say what it is for. */
  jobs?: Partial<Record<Job, Names>>;
  /** The commands that only prepare, and so can be taught unasked. `cmake:--build` is one with a flag. */
  steps?: Partial<Record<Preparation, Names>>;
  /** By the words that start each, such as `npm exec`. */
  wrappers?: Record<string, Wrapper>;
  /** The job of a program that is given no subcommand. */
  default_jobs?: Record<string, Job>;
  /** By the name that their errors carry: its files' extensions, and who may print those errors. */
  languages?: Record<string, { extensions: Names; programs: Names }>;
  /** By interpreter: how code names a module that it can't start without. */
  imports?: Record<string, RegExp>;
  /**
   * Flags and variables (`env:NAME`) that get a command past a safeguard, where their names don't
   * say so. `git:commit:-n` holds for that command alone.
   */
  overrides?: Names;
  /** How its errors are printed, where the general formats would misread them. */
  formats?: LineFormat[];
  /** By runner: how it names a red test. List summaries too: `| tail` may leave nothing else. */
  red_tests?: Record<string, RegExp[]>;
  /** How it says that a thing is not there. `%` stands for the thing, quoted or bare. */
  missing?: Partial<Record<SetupCategory, string[]>>;
  lines?: Partial<Record<LineSort, RegExp[]>>;
}

export type Trait =
  | 'neutral' // is never a fix
  | 'inspect' // only looks
  | 'edit' // changes the project's files
  | 'setup' // changes the environment
  | 'quotes' // prints text that it didn't write, in which an error is only a quotation
  | 'silent' // prints nothing of note
  | 'filters' // passes on so little of its input that an error may be lost
  | 'asks' // exits 1 to answer "no"
  | 'walks' // goes on past the files that it can't read
  | 'throws' // prints the stack of an uncaught exception
  | 'shell' // runs a command line given with `-c`
  | 'interpreter' // runs the file that is its first operand
  | 'task_runner' // runs the project's named scripts and targets
  | 'versioned' // may have a version in its name, as `python3.12` has
  | 'pattern_first' // takes a pattern or a script before its paths
  | 'paths_only' // takes only paths, whatever they look like
  | 'harms' // deletes, resets, kills or reaches other machines, though its name may not say so
  | 'agent_tool' // is built into a coding agent, so its arguments are no app user's data
  | 'dialog' // is an agent's tool that asks its user something
  | 'database' // runs the queries that it is given
  | 'tests_for' // tells whether its operand is there
  | 'relocates' // as `cargo:--manifest-path`: with this option it works in another folder
  | 'needs_no_path'; // doesn't need the paths that it names to exist

/** `activate` chooses which programs are found, for that shell alone. */
export type Preparation = 'install' | 'build' | 'generate' | 'format' | 'folder' | 'activate';

/** When a name has the words of several, the first wins. */
// prettier-ignore
export const JOBS = [
  'install', 'format', 'lint', 'typecheck', 'test', 'build', 'check', 'serve', 'release', 'clean',
  'docs', 'search', 'list', 'view', 'fetch',
] as const;
export type Job = (typeof JOBS)[number];

export type LineSort =
  | 'noise' // may hold alarming words, and yet states no cause
  | 'aftermath' // only reports that something before it failed
  | 'red' // such an aftermath as proves, with no exit code, that its runner failed
  | 'green' // a runner's last word when all its tests passed
  | 'announcement' // names, in its one group, the task that a runner starts or that failed
  | 'git_state' // tells of the working tree at that moment, and predicts nothing
  | 'passing' // tells of a state that passes, by itself or in the course of work
  | 'unformatted' // a formatter's check names a `file`, or says that there are some
  | 'missed_edit' // an edit didn't find the text that it was to replace
  | 'edit_tool' // is about how an editing tool is used, and not about the project
  | 'hook' // a project's hook refused the call, for the `reason` that follows
  | 'remark' // what follows was typed on refusing a call
  | 'boilerplate' // opens a text that an agent wrote in its user's name
  | 'addition' // is what an agent adds to a text that its user typed
  | 'refusal'; // opens the result of a call that was denied, or stopped before its end

/** A program whose job is to run another one. */
export interface Wrapper {
  /** Its options that take the next word as their value. */
  valued?: Names;
  /** How many words of its own come before the program, such as `timeout`'s duration. */
  operands?: number;
  /** Its own words go on up to a `--`, if there is one. */
  dashes?: true;
  /** Words with which it runs nothing. */
  inert?: Names;
  /** It changes how a program runs, and not which is found. If `marked`, that may decide a call. */
  plain?: true | 'marked';
}
