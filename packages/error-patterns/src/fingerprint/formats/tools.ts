import { firstMatch, Rank, type LineFormat } from '../finding';

const NPM_LINE = /^npm (?:error|ERR!) (?!code |syscall |path |errno )(\S.*)/;

/** Shells, build tools, package managers and git, where the general formats would misread them. */
export const TOOLS: LineFormat[] = [
  {
    rank: Rank.labelled,
    pattern:
      /(?:^|\d |\] )(?<gist>Segmentation fault|Bus error|Floating point exception|Illegal instruction|Killed|Aborted)(?:$| \(core| {2})/,
  },
  {
    // A launcher that can't start its program fails as the shell would have.
    rank: Rank.exact,
    tool: 'sh',
    pattern:
      /^(?:g?make(?:\[\d+\])?|(?:\/usr\/bin\/)?env|xargs|sudo|nohup|timeout): (?:failed to run command )?['‘]?(?<subject>[^\s:'’]+)['’]?: (?<message>No such file or directory|[Cc]ommand not found|Permission denied)$/,
    refine: ({ subject = '', message }) => ({
      message: `${subject}: ${message.startsWith('P') ? message : 'not found'}`,
    }),
  },
  {
    rank: Rank.exact,
    tool: 'sh',
    pattern:
      /^(?:(?:\S*\/)?-?(?:ba|z|da|k)?sh|\(eval\)|[^:]+\.(?:ba)?sh(?=: )|\.?\/[^:]+(?=: (?:line )?\d+:)):(?: (?:-c|eval):)?(?: ?(?:line )?\d+:)? (?!warning|`|line \d+: `)(?<message>.+)/,
  },
  {
    rank: Rank.exact,
    tool: 'make',
    pattern: /^(?:g?make(?:\[\d+\])?|(?<file>[^:]+):(?<line_number>\d+)): \*\*\* (?<message>.+)/,
  },
  {
    rank: Rank.exact,
    tool: 'cmake',
    pattern: /^CMake Error (?:at (?<file>.+):(?<line_number>\d+)(?: \(\w+\))?|in .+):$/,
    refine(_, around) {
      const message = around
        .after(3)
        .map((line) => line.trim())
        .join(' ')
        .trim();
      return { message, line: message };
    },
  },
  {
    rank: Rank.exact,
    tool: 'npm',
    pattern: /^npm (?:error|ERR!) code (?<rule_id>E[A-Z\d_]+)$/,
    refine(_, around) {
      const line = around.after(6).find((next) => NPM_LINE.test(next));
      return line ? { line, message: line.replace(NPM_LINE, '$1') } : {};
    },
  },
  {
    // Of a block of lines with one label, the first states the cause and the rest explain it.
    rank: Rank.labelled,
    tool: 'npm',
    pattern: /^npm (?:error|ERR!) (?<message>.+)/,
    refine: (_, { heading }) => (/^npm (?:error|ERR!)/.test(heading) ? { rank: Rank.mention } : {}),
  },
  { rank: Rank.exact, tool: 'pnpm', pattern: /^\W*(?<rule_id>ERR_PNPM_\w+)\]?\s+(?<message>.+)/ },
  {
    rank: Rank.labelled,
    tool: 'git',
    gist: 'merge conflict',
    pattern: /^CONFLICT \(.+?\): (?<message>.+)/,
  },
  {
    rank: Rank.labelled,
    tool: 'git',
    pattern: /^ ! \[(?:remote )?rejected\] .* \((?<message>.+)\)$/,
    refine: ({ message }) => ({
      gist: /fetch first|fast-forward/.test(message)
        ? 'push rejected, branch is behind'
        : 'push rejected',
    }),
  },
  {
    rank: Rank.labelled,
    tool: 'git',
    gist: 'nothing to commit',
    pattern: /^(?:nothing|no changes) (?:added )?to commit/,
  },
  {
    rank: Rank.labelled,
    tool: 'git',
    pattern: /^The following paths are ignored/,
    refine: (_, around) => ({ subject: around.after(1)[0] }),
  },
  {
    rank: Rank.labelled,
    tool: 'mvn',
    pattern:
      /^\[ERROR\] +(?:Failed to execute goal \S* ?(?:\(\S+\) )?on project \S+ )?(?<message>.+?) (?:-> )?\[Help \d+\]$/,
  },
  {
    rank: Rank.labelled,
    tool: 'gradle',
    pattern: /^\* What went wrong:$/,
    refine(_, around) {
      const [headline = '', reason = ''] = around.after(2);
      const message = reason.startsWith('> ') ? reason.slice(2) : headline;
      return { message, line: message };
    },
  },
  { rank: Rank.labelled, tool: 'curl', pattern: /^curl: \((?<rule_id>\d+)\) (?<message>.+)/ },
  { rank: Rank.labelled, tool: 'go', pattern: /^(?<message>go \S+: unknown command)$/ },
  { rank: Rank.labelled, tool: 'go', pattern: /: (?<message>build constraints exclude all .+)/ },
  {
    rank: Rank.labelled,
    tool: 'pytest',
    pattern: /^(?:__main__\.py|py\.test): error: (?<message>.+)/,
    refine: (_, around) => (firstMatch(around.after(3), /^ +rootdir: /) ? {} : undefined),
  },
];
