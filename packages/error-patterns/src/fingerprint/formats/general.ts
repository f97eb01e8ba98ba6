import { familyOf } from '../../toolchains';
import { Rank, type Finding, type LineFormat } from '../../toolchains/finding';
import { speaksOfTrouble } from '../vocabulary';

const PROGRAM = /(?<tool>(?:\{hardwon:\w+\})?[\w./+-]+)(?: [a-z][\w-]*){0,2}/.source;
const LABEL =
  /(?:(?:[Ff]atal|FATAL|[Pp]arse|[Ss]yntax|[Rr]untime|[Uu]sage) )?(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: ?[[(]?(?<rule_id>[A-Z]{0,5}\d{3,5})[\])]?)?/
    .source;

/** A script's name is the user's own, and so no part of the error's kind. */
function nameTool({ tool = '' }: Finding): Partial<Finding> {
  const name = familyOf(tool);
  return { tool: /^[A-Za-z][\w+-]*$/.test(name) && !tool.startsWith('.') ? name : undefined };
}

/** The conventions that most programs follow, which carry the tools that have no row. */
export const GENERAL: LineFormat[] = [
  {
    rank: Rank.warning,
    pattern: /^\W{0,8}(?:[\w./+-]+: )?(?:WARN|WARNING|[Ww]arn|\w*[Ww]arning)\b/,
  },
  {
    // Trouble from which the program recovered.
    rank: Rank.warning,
    pattern:
      /^\W*(?:Skipping|Ignoring|Retrying)\b|[,;.(] ?(?:continuing|retrying|skipping|ignoring|will retry|falling back)\b/i,
  },
  {
    // "error: …", "prog: fatal: …", "Prog Error: …"
    rank: Rank.labelled,
    pattern: new RegExp(
      `^ ?(?:${PROGRAM}: |[A-Z]\\w+ )?${LABEL}(?: \\([^)]*\\)| (?:near|at|on) line \\d+)?: +(?<message>.+)`,
    ),
    refine: nameTool,
  },
  {
    // A heading such as "Configuration error:", with the message below it.
    rank: Rank.labelled,
    pattern: /^(?:\w+ ){0,3}(?:[Ee]rror|ERROR):$/,
    refine(_, around) {
      const message = around.after(2).find(Boolean)?.trim();
      return message ? { message, line: message } : undefined;
    },
  },
  { rank: Rank.labelled, pattern: /^(?:error|E:|\s*[×✘]) +(?:\[ERROR\] )?(?<message>\S.*)/ },
  {
    rank: Rank.logged,
    pattern:
      /^\s*(?:\[(?:ERROR|FATAL|error|fatal)\]|ERROR|FATAL|CRITICAL)(?::[\w.]+:| +)(?<message>\S.*)/,
  },
  {
    // "prog: file:line: …", as interpreters put it.
    rank: Rank.labelled,
    pattern:
      /^(?<tool>[\w./+-]+): (?<file>[^:]+\.\w+):(?<line_number>\d+): (?!warning)(?<message>.+)/,
    refine: nameTool,
  },
  {
    // "prog: cannot …", "prog sub: file: No such …"
    rank: Rank.labelled,
    pattern: new RegExp(`^(?![A-Z])${PROGRAM}: (?<message>.+)`),
    refine(finding) {
      const lead = finding.line.slice(0, -finding.message.length);
      if (speaksOfTrouble(lead))
        return { tool: undefined, message: finding.line, rank: Rank.mention };
      if (!speaksOfTrouble(finding.message)) return undefined;
      // In "notes: FAILED", the name is that of what failed, not of who says so.
      return finding.message.includes(' ') ? nameTool(finding) : { tool: undefined };
    },
  },
  {
    rank: Rank.mention,
    pattern: /^\s{0,4}(?<message>\S.*)/,
    refine: ({ message }) => (speaksOfTrouble(message) ? {} : undefined),
  },
];
