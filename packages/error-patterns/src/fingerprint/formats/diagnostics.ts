import { LANGUAGES, words } from '../../toolchains';
import { firstMatch, Rank, type Finding, type LineFormat } from '../../toolchains/finding';
import { speaksOfTrouble } from '../vocabulary';

/** Where tools put a rule's id in a message. The first that fits wins. */
const RULE_NOTATIONS = [
  /^\[?(?<rule>[A-Z]{1,5}\d{3,5})(?:\/[\w/-]+)?\]?:? (?:\[\*\] )?/,
  /^(?:\[Correctable\] )?(?<rule>lint\/[\w/]+|[A-Z]\w+\/[A-Z]\w+):? /,
  / \[(?<rule>-W)(?:error[=,](?:-W)?)?(?<rest>[\w+-]+)=?\]$/,
  / \[(?:Error\/|Warning\/)?(?<rule>[A-Za-z@][\w@/.-]{2,})\]$/,
  / \((?<rule>[a-z@][\w@/-]{3,})\)$/,
];

const LEVEL = /^\[?(?<level>(?:fatal )?error|warning|note|info|help|[CWEF](?=:))\]?:? +/i;

/** An extension that no toolchain lists stands for itself. */
function languageOf(file: string): string | undefined {
  const extension = /\.([A-Za-z]\w*)$/.exec(file)?.[1] ?? '';
  return (
    [...LANGUAGES].find(([, row]) => words(row.extensions).has(extension))?.[0] ??
    (extension || undefined)
  );
}

function splitRule(message: string): Pick<Finding, 'message' | 'rule_id'> {
  for (const notation of RULE_NOTATIONS) {
    const { rule, rest = '' } = notation.exec(message)?.groups ?? {};
    if (rule) return { rule_id: rule + rest, message: message.replace(notation, '').trim() };
  }
  return { message };
}

/** `file:line:column: level: message [rule]`, in which all but the place may be missing. */
function refineLocated({ message, file = '', line }: Finding): Partial<Finding> | undefined {
  const level = LEVEL.exec(message)?.groups?.level?.toLowerCase();
  const parts = { ...splitRule(message.replace(LEVEL, '')), tool: languageOf(file) };
  if (level === 'warning' || /^\w*Warning: /.test(message)) return { ...parts, rank: Rank.warning };
  if (level === 'note' || level === 'info' || level === 'help')
    return { ...parts, rank: parts.rule_id ? Rank.warning : Rank.noise };
  if (level) return parts;
  // With no level, it may be a search result, a stack frame or the context of another error.
  if (/^(?:in |In |required |\w+$)/.test(message)) return { rank: Rank.noise };
  if (/\d[:,]\d+[:)\] ]/.test(line.slice(0, -message.length))) return parts;
  return speaksOfTrouble(message) ? { ...parts, rank: Rank.labelled } : undefined;
}

/** rustc's layout, which others copy: a headline, then ` --> file:line:column`. */
const refineArrow: NonNullable<LineFormat['refine']> = (finding, around) => {
  const place = firstMatch(around.after(2), /^\s*(?:-->|╭─\[|┌─) ?(.+?):(\d+):\d+\]?$/);
  if (!place) return undefined;
  const [, file = '', line_number] = place;
  const rest = around.after(30);
  const end = rest.indexOf('');
  const notes = end === -1 ? rest : rest.slice(0, end);
  const clippy = firstMatch(notes, /rust-clippy\/\S*#(\w+)/)?.[1];
  const lint = firstMatch(notes, /`#\[(?:deny|warn)\(([\w:]+)\)\]`|`-[DW] ([\w:-]+)` implied/);
  return {
    file,
    line_number: Number(line_number),
    tool: languageOf(file),
    rule_id:
      finding.rule_id ??
      (clippy ? `clippy::${clippy}` : (lint?.[1] ?? lint?.[2]?.replaceAll('-', '_'))),
    rank: /^\W*warning/.test(finding.line) ? Rank.warning : Rank.exact,
  };
};

/** The layouts that compilers and linters share. */
export const DIAGNOSTICS: LineFormat[] = [
  {
    pattern:
      /^(?:\[ERROR\] |e: |vet: )?(?:file:\/\/| {2}(?=\S+:\d+:\d+ - ))?(?<file>(?:[A-Z]:|\{hardwon:)?[^\s:"'][^:"]*?\.[A-Za-z]\w*)(?::\[?|\()(?<line_number>\d+)(?:[:,]\d+)*[)\]]?(?::| -)? +(?<message>\S.*)/,
    refine: refineLocated,
  },
  {
    pattern: /^(?:(?:error|warning)(?:\[(?<rule_id>[\w-]+)\])?|invalid-syntax): (?<message>.+)/,
    refine: refineArrow,
  },
  { pattern: /^(?<rule_id>[A-Z]{1,5}\d{3,4}):? (?:\[\*\] )?(?<message>.+)/, refine: refineArrow },
  { pattern: /^\s*[×x] \w+\((?<rule_id>[\w/-]+)\): (?<message>.+)/, refine: refineArrow },
  {
    // The "stylish" layout: a file's name, then its problems in columns.
    pattern: /^\s+(?<line_number>\d+):\d+ +(?<message>(?:error|warning|✖|⚠) +\S.*)/,
    refine({ message }, { heading }) {
      const [level = '', ...columns] = message.split(/ {2,}/);
      const rule = columns.length > 1 ? /^\(?([\w@/-]+)\)?$/.exec(columns.at(-1) ?? '') : null;
      return {
        file: heading,
        tool: languageOf(heading),
        message: columns[0] ?? message,
        rule_id: rule?.[1],
        rank: /^(?:warning|⚠)/.test(level) ? Rank.warning : Rank.exact,
      };
    },
  },
];
