/**
 * What a call is for. A `neutral` one (`cd`, `echo`, `rm`) is never a fix; an `inspect` one only
 * looks; a `setup` one changes the environment; an `edit` changes the project's files.
 */
export type Role = 'neutral' | 'inspect' | 'setup' | 'edit' | 'work';

/** A change to one file. */
export interface FileEdit {
  path: string;
  /** The text replaced. Absent when the whole file was written, or when it isn't known. */
  before?: string;
  after?: string;
  /** It goes, with all that is in it. */
  removed?: boolean;
  /** Where `before` started, if the call said so. */
  line_number?: number;
}

/** One simple command, or one tool call: the unit that fails, fixes and is warned about. */
export interface Call {
  via: 'command' | 'tool';
  role: Role;
  /** As a person would retype it. */
  text: string;
  /** Its words with their quotes, from the variables before it to its last argument. */
  typed: string[];
  /** The programs that must exist for it to start, as typed. */
  programs: string[];
  /** What it runs, without its arguments: `git push`, `npm run build`, `python -m pytest`. */
  head: string;
  /** The start of the head that only finds the program, such as `npx`; mostly empty. */
  launcher: string;
  /** The same for any way of launching the same thing: `bin/test` for `python3 bin/test`. */
  key: string;
  /** What it is for, such as `test`, if its name says so. */
  job: string | undefined;
  /** The flags and operands after the head. For a tool, each `name` and `name=value`. */
  words: string[];
  operands: string[];
  /** What sets it apart from other calls with its head: flags, `env:NAME`, `via:sudo`, `arg:name`. */
  marks: string[];
  /** Where it runs, from the project's root, which is "". */
  folder: string;
  /** The command itself chose that folder, with a `cd` or an option. */
  moved: boolean;
  /** The modules that it loads by name, each after its runtime: `python pytest`. */
  modules: string[];
  /** The file that it runs. For code given on the command line, "-". */
  script: string | undefined;
  /** The paths that must exist, from the project's root. */
  paths: string[];
  edits: FileEdit[];
  /** Its line goes on, and may exit 0, though it failed: `x | tail`, `x; y`. */
  status_hidden: boolean;
  /** Its line's success says nothing of it, as when its failure is expected: `x || y`, `which x && x`. */
  guarded: boolean;
  /** An earlier command on its line installs something, which may be what it lacked. */
  prepared?: boolean;
}

/** More words than this are a list of files, in which no one word matters. */
export const MOST_WORDS = 40;
export const LONGEST_TEXT = 200;
