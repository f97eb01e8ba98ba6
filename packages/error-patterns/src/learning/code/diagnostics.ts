import type { Cause } from '../../fingerprint';
import type { ErrorPattern } from '../../model/pattern';
import { fileTypeOf, isSameFile, resolvePath, type Place } from '../../steps/place';
import { VERDICT_JOBS } from '../../steps/programs';
import type { Step } from '../../steps/step';
import { onFileType } from '../../steps/triggers';
import type { LessonBook } from '../lesson-book';
import type { OpenDiagnostic } from '../notes';
import { toPatternCause } from '../pattern-cause';
import { tidy } from './changes';
import { fixesFor } from './edit-fixes';
import type { RuleFinding } from './rule-findings';
import { quotedLine } from './source-lines';

/** A run that breaks more rules than this is of code that no one has checked before. */
const MOST_RULES = 12;

/** Counts a checker's findings, and starts to watch for the edits that answer them. */
export async function learnFromFindings(
  book: LessonBook,
  findings: RuleFinding[],
  { steps, place, output }: { steps: Step[]; place: Place; output: string },
): Promise<ErrorPattern[]> {
  const { notes } = book.moment;
  const patterns: ErrorPattern[] = [];
  for (const finding of findings.slice(0, MOST_RULES)) {
    const step = checkerOf(finding, steps);
    if (!step) continue;
    const { rule, line_number, subject } = finding;
    const path = resolvePath(finding.file, {
      ...place,
      folder: step.folder.split(/(?:^| )-/)[0] ?? '',
    });
    // A linter's rule is advice by itself; a compiler's error code isn't.
    const has_id = finding.rule_id !== undefined;
    const stands_alone = has_id && step.job === 'lint';
    const cause = toPatternCause(finding, step, { subject: rule, named: false, stands_alone });

    const text = notes.sources.find((file) => isSameFile(file.path, path))?.text;
    const written = text?.split('\n')[(line_number ?? 0) - 1];
    const source = quotedLine(output, finding) ?? (written && tidy(written));
    const known = notes.diagnostics.find((open) => open.rule === rule);
    const moved_on = known && source && isAnswered(known, source);
    if (moved_on) await book.recovered(known, fixesFor(known, []));

    const pattern = await book.failed({
      kind: 'code',
      trigger: onFileType(path),
      identity: [rule],
      cause,
    });
    patterns.push(pattern);
    const diagnostic = {
      pattern_id: pattern.id,
      counted: known && !moved_on ? known.counted + 1 : notes.calls,
      rule,
      has_id,
      path,
      line_number,
      subject,
      source,
      checker: { key: step.key, job: step.job },
      changes: [],
    };
    notes.diagnostics = [...notes.diagnostics.filter((open) => open !== known), diagnostic].slice(
      -MOST_RULES,
    );
  }
  return patterns;
}

/** Its line was edited, and the rule's first finding is now on another. */
function isAnswered({ source, changes }: OpenDiagnostic, now_at: string): boolean {
  const change = changes.findLast(({ on_line }) => on_line);
  return change !== undefined && now_at !== source && now_at !== change.after;
}

function checkerOf({ program = '' }: Cause, steps: Step[]): Step | undefined {
  const workers = steps.filter(({ role }) => role === 'work');
  const named = workers.filter(({ key }) => key.split(' ')[0] === program);
  const suspects = named.length > 0 ? named : workers;
  const [judge] = VERDICT_JOBS.flatMap((job) => suspects.filter((step) => step.job === job));
  return judge ?? suspects.at(-1);
}

/** The same sort of checker, unless it was pointed at other files. */
function rechecks({ key, job, paths, script }: Step, { checker, path }: OpenDiagnostic): boolean {
  if (key !== checker.key && (!job || job !== checker.job)) return false;
  const files = paths.filter((given) => given !== script && fileTypeOf(given) === fileTypeOf(path));
  return files.length === 0 || files.some((given) => isSameFile(given, path));
}

/** A checker ran again: each rule that it no longer reports was answered by the edits since. */
export async function closeDiagnostics(
  book: LessonBook,
  steps: Step[],
  findings: RuleFinding[],
): Promise<void> {
  const { notes } = book.moment;
  // A new error, such as one of syntax, may have stopped the checker before it reached the old ones.
  if (findings.some(({ rule }) => notes.diagnostics.every((open) => open.rule !== rule))) return;
  const gone = notes.diagnostics.filter(
    (open) =>
      findings.every(({ rule }) => rule !== open.rule) &&
      steps.some((step) => rechecks(step, open)),
  );
  notes.diagnostics = notes.diagnostics.filter((open) => !gone.includes(open));
  for (const diagnostic of gone) {
    const neighbours = gone.filter(
      (other) => other !== diagnostic && other.path === diagnostic.path,
    );
    await book.recovered(diagnostic, fixesFor(diagnostic, neighbours));
  }
}
