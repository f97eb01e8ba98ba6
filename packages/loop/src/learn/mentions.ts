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

/** Where the instructions name the trigger of a live pattern, without naming its fix too. */
export function findMentions(instructions: Instructions[], patterns: ErrorPattern[]): Mention[] {
  const failing = patterns
    .filter((one) => one.status === 'live' && one.kind !== 'habit' && failsReliably(one))
    .flatMap((pattern) =>
      pattern.triggers.flatMap((trigger) => {
        const name = spellTrigger(trigger);
        return name ? [{ pattern, name, is_path: trigger.startsWith('path:') }] : [];
      }),
    );

  return instructions.flatMap(({ file, text: whole }) =>
    [...ownLines(whole)].flatMap(({ line, text, fenced }) => {
      const found = failing.find(
        ({ pattern, name, is_path }) =>
          names(
            text,
            name,
            is_path ? givesPath : (lead, code) => givesCommand(lead, code || fenced, name),
          ) && !namesFix(text, pattern),
      );
      return found ? [{ file, line, text, names: found.name, pattern_id: found.pattern.id }] : [];
    }),
  );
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
