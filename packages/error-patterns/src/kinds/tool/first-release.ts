import { isPublic } from '../../calls/app-tools';
import type { ErrorPattern } from '../../model/pattern';
import { clip } from '../../model/phrasing';
import { LONGEST_LINE } from './blame';
import { findFix, isExact } from './change';
import { Masker } from './mask';
import { readToolError } from './tool-error';
import { readArguments } from './values';

const CORRECTED = 'A user corrected the choice: ';
/** A tool's call with its arguments, or a model's reply. A shell command is neither. */
const USERS_CHOICE = /^([\w.:-]+) [{[]|^(?!Call )\p{Lu}(?![\p{Lu}_\d]+=)/u;

/** The arguments in `tool(q="a, b", limit=5)`. */
const readCall = (text: string) =>
  readArguments(
    text
      .slice(text.indexOf('(') + 1, -1)
      .match(/(?:"(?:\\.|[^"\\])*"|[^,"])+/g)
      ?.map((pair) => pair.trim()) ?? [],
  );

/** The first release stored lessons about tools with their users' values. This takes those out. */
export function maskStoredLesson(pattern: ErrorPattern): void {
  const { kind, cause, triggers, origin } = pattern;
  if (origin === 'correction' && pattern.pattern.startsWith(CORRECTED))
    return maskCorrection(pattern);
  const tool = cause?.call.split('(')[0] ?? '';
  if (
    kind !== 'command' ||
    !cause ||
    !triggers.some((one) => one.startsWith('tool:')) ||
    isPublic(tool)
  )
    return;

  const given = readCall(cause.call);
  const masker = new Masker(tool, readToolError(cause.line), undefined);
  const line = clip(masker.mask(given), LONGEST_LINE);
  const quoting = { masker, is_public: false, isAgreed: () => false };
  pattern.fixes = pattern.fixes.flatMap(({ text, plans }) => {
    // In a call that was cut short, an argument would seem to have been added or dropped.
    const is_whole = text.startsWith(`${tool}(`) && text.endsWith(')') && cause.call.endsWith(')');
    const fix = is_whole ? findFix(tool, given, readCall(text), quoting) : undefined;
    return fix && !isExact(fix) ? [{ ...fix, plans }] : [];
  });
  const particulars = {
    subject: null,
    setup: true,
    named: true,
    stands_alone: false,
    category: 'tool',
  };
  pattern.cause = { ...cause, ...particulars, signature: line, line, call: tool };
  pattern.kind = 'tool';
  pattern.triggers = [`tool:${tool}`];
  pattern.historical_failures = [line];
}

function maskCorrection(pattern: ErrorPattern): void {
  const found = USERS_CHOICE.exec(pattern.pattern.slice(CORRECTED.length));
  const tool = found?.[1];
  if (!found || (tool !== undefined && isPublic(tool)) || pattern.curation.shared) return;
  pattern.pattern =
    tool === undefined ? 'A user corrected an answer' : `A user corrected a call of ${tool}`;
  pattern.keywords = pattern.curation.keywords ?? (tool === undefined ? [] : [tool]);
  pattern.historical_failures = [pattern.pattern];
}
