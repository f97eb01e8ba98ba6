import { failsReliably, spellTrigger, type ErrorPattern } from '@hardwon/error-patterns';

/** A file that tells agents how to work here, such as `AGENTS.md`. */
export interface Instructions {
  file: string;
  text: string;
}

/** A line of such a file that names a command or a path known to fail. */
export interface Mention {
  file: string;
  line: number;
  text: string;
  names: string;
  pattern_id: string;
}

/** Longer lines are data, not instructions. */
const LONGEST_LINE = 5000;
/** As much of a line as tells how the name after it is used. */
const LEAD = 40;

/** In code, a command starts a line, a span or a pipeline: `uv run pytest` doesn't name `pytest`. */
const STARTS_COMMAND = /(?:^|[`;&|($>]|\b[A-Z_]+=\S*\s)\s*$/;
/** In prose, one word such as "make" is a command only where it is given as one. */
const GIVES_COMMAND =
  /(?:\b(?:run|runs|running|use|uses|using|with|via|call|execute)\s|:|^\s*[-*$]?)[\s"'*]*$/i;
const INSIDE_NAME = /[\p{L}\d_./-]$/u;
const NAME_GOES_ON = /^(?:[\p{L}\d_-]|[.:][\p{L}\d])/u;

/** "Never `npm test`" and "`pnpm test`, not `npm test`" already warn of it. */
const WARNS = /\b(?:not|never|don['’]t|avoid|instead of|rather than)\b[^.;:`]{0,30}`?$/i;
const FOR_EVERYTHING = /\b(?:always|all|every|any|prefix|wrap|prepend)\b/i;

/** Where the instructions tell an agent to do what a live lesson says is wrong. */
export function findMentions(instructions: Instructions[], patterns: ErrorPattern[]): Mention[] {
  const wrong = patterns.filter(isWrongItself);
  const failing = wrong.flatMap((pattern) =>
    pattern.triggers.flatMap((trigger) => {
      const name = spellTrigger(trigger);
      return name ? [{ pattern, name, is_path: trigger.startsWith('path:') }] : [];
    }),
  );

  return instructions.flatMap(({ file, text: whole }) => {
    const lines = [...ownLines(whole)];
    const blanket = wrong.map((pattern) => ({ pattern, line: blanketOrder(lines, pattern) }));
    return lines.flatMap(({ line, text, fenced }) => {
      const found = failing.find(
        ({ pattern, name, is_path }) =>
          blanket.some((order) => order.line === line && order.pattern === pattern) ||
          (names(
            text,
            name,
            (lead, code) =>
              !WARNS.test(lead) &&
              (is_path ? givesPath(lead) : givesCommand(lead, code || fenced, name)),
          ) &&
            !namesFix(text, pattern)),
      );
      return found ? [{ file, line, text, names: found.name, pattern_id: found.pattern.id }] : [];
    });
  });
}

/** A command that needs a step first, another folder or mended code, or that often works, is right to name. */
function isWrongItself(pattern: ErrorPattern): boolean {
  const {
    status,
    kind,
    fixes: [fix],
    cause,
  } = pattern;
  if (status !== 'live' || !['command', 'path', 'note'].includes(kind)) return false;
  if (!failsReliably(pattern) || cause?.folder || cause?.passing) return false;
  return fix ? fix.kind === 'instead' && fix.change?.sort !== 'root' : (cause?.named ?? true);
}

/** The first line that says to use, on everything, the word that the fix takes out. */
function blanketOrder(lines: { line: number; text: string }[], { fixes: [fix] }: ErrorPattern) {
  if (fix?.change?.sort !== 'drop') return undefined;
  const word = `\`${fix.change.from}\``;
  return lines.find(
    ({ text }) =>
      text.includes(word) &&
      FOR_EVERYTHING.test(text) &&
      !WARNS.test(text.slice(0, text.indexOf(word))),
  )?.line;
}

/** Leaves out the block between hardwon's markers, where it writes these very lessons. */
export function* ownLines(whole: string) {
  let [fenced, ours] = [false, false];
  for (const [index, text] of whole.split(/\r\n?|\n/).entries()) {
    if (/^<!--[^>]{0,20}hardwon/.test(text)) ours = !ours;
    else if (/^\s*(?:```|~~~)/.test(text)) fenced = !fenced;
    else if (!ours && text.length <= LONGEST_LINE) yield { line: index + 1, text, fenced };
  }
}

function names(
  text: string,
  name: string,
  fits: (lead: string, code: boolean) => boolean,
): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const before = text.slice(0, at);
    const code = before.split('`').length % 2 === 0;
    if (
      !NAME_GOES_ON.test(text.slice(at + name.length)) &&
      fits(before.slice(-LEAD).replace(/\.\/$/, ''), code)
    )
      return true;
  }
  return false;
}

function givesPath(lead: string): boolean {
  return !INSIDE_NAME.test(lead);
}

function givesCommand(lead: string, code: boolean, name: string): boolean {
  if (code) return STARTS_COMMAND.test(lead);
  return /^[a-z]+$/.test(name) ? GIVES_COMMAND.test(lead) : givesPath(lead);
}

function namesFix(text: string, { fixes: [fix] }: ErrorPattern): boolean {
  return (
    fix !== undefined && fix.text !== '' && names(text, fix.text.replace(/^\.\//, ''), givesPath)
  );
}
