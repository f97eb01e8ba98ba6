/** A way in which a shell misreads a line, whichever program the line runs. */
interface Trap {
  name: string;
  /** How the shell says so. */
  error: RegExp;
  /** What the line must hold, if the error alone doesn't tell. */
  line?: RegExp;
  /** What in a command, once its quoted text is left out, is all but sure to set it off. */
  sign?: RegExp;
  failure: string;
  advice: string;
  why: string;
}

export const SHELL_TRAPS: Trap[] = [
  {
    name: 'glob',
    error: /\bno matches found: |No matches for wildcard|^[\w./-]+: No match\.$/,
    // Most patterns match. These are meant as text: `[id]`, `?page=2`, `--include=*.ts`, `-name *.ts`.
    sign: /\[(?:\.\.\.)?[a-z][\w,-]{1,30}(?<!\[\w-\w)\]|\?\w+=|(?:\s-[\w-]+=\S*|[:@]|\s-(?:i?name|i?path|-include|-exclude|-glob|g) +\S*)\*/,
    failure: 'The shell stops at a glob that matches nothing',
    advice:
      'Quote any argument with `*`, `?` or `[` that is meant as text, and use `find` for files that may not exist',
    why: 'this shell stops at a glob that matches nothing',
  },
  {
    name: 'parenthesis',
    error:
      /syntax error near unexpected token .\('|^(?:zsh|\(eval\))\S* (?:unknown (?:file attribute|sort specifier)|invalid mode specification|number expected)/,
    sign: /\/\(/,
    failure: 'The shell trips over a parenthesis',
    advice: 'Quote any path or argument with `(` in it',
    why: 'the shell reads it as syntax',
  },
  {
    name: 'equals',
    error: /^(?:zsh|\(eval\))\S* =\S* not found/,
    sign: /^(?!\[\[).*\s==/,
    failure: 'The shell takes a word that starts with `=` for a program',
    advice:
      'Quote any word that starts with `=`, as in `echo "==="`, and compare with `=` in `[ ]`',
    why: 'this shell expands it',
  },
  {
    name: 'history',
    error: /: event not found/,
    sign: /''\$*!|\S![\w-]/,
    failure: 'The shell expands `!` from its history',
    advice: 'Put text with `!` in single quotes',
    why: 'this shell expands it, even in double quotes',
  },
  {
    name: 'variable',
    error: /read-only variable: |: readonly variable$/,
    failure: "A script assigns to one of the shell's own variables",
    advice: 'Give variables other names than `status` or `UID`',
    why: 'the shell reserves them',
  },
  {
    name: 'path',
    error: /^(?:zsh|\(eval\))\S* command not found/,
    line: /\b(?:for|read(?: -r)?) path\b|(?:^|[;\s])path=/,
    failure: 'A script that assigns to `path` loses its programs',
    advice: 'Never name a shell variable `path`',
    why: 'in this shell it replaces `PATH`',
  },
  {
    name: 'posix',
    error:
      /^\S*sh: \d+: (?:\[\[: not found|Bad substitution|Syntax error: (?:"\(" unexpected|redirection unexpected)|set: Illegal option -o)/,
    failure: "The shell doesn't know Bash's syntax",
    advice: 'Write POSIX shell, or run the line with `bash -c`',
    why: 'this shell is not Bash',
  },
];
