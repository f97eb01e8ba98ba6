import type { Fix } from '../../model/pattern';
import type { Step } from '../../steps/step';
import { RECOVERY_CALLS } from '../lesson-book';
import { intendedPath } from '../likeness';
import { isCreated, type Notes, type OpenFailure } from '../notes';
import { doesSameJob, isSecondGuess } from './same-job';

/** Flags and variables that get a command past a safeguard, and mend nothing. */
const OVERRIDE =
  /^(?:--no-verify|--force(?:-with-lease)?|--insecure|--break-system-packages|-DskipTests|env:(?:HUSKY|SKIP|NODE_TLS_REJECT_UNAUTHORIZED|GIT_SSL_NO_VERIFY))$/;

/** Why the very thing that failed now works, unless that is because the project changed. */
export function explainRetry(failure: OpenFailure, step: Step): Fix | undefined {
  const { step: failed, preparation, edited, fault } = failure;
  if (preparation && (preparation.weight > 1 || !edited))
    return {
      ...toFix('first', preparation.key, preparation.text),
      // With nothing named as missing, whatever ran in between may have been beside the point.
      uncertain: preparation.weight === 1 && fault === 'other',
    };
  const marks = distinguishingMarks(failed, step);
  // A flag can't bring back a missing program, path or flag; a variable or `sudo` can.
  const refused_operand = fault === 'word' && !failure.subject?.startsWith('-');
  const plausible =
    fault === 'other' ||
    fault === 'inner' ||
    refused_operand ||
    marks.some((mark) => /^(?:env|via):/.test(mark));
  if (edited || marks.length === 0 || !plausible) return undefined;
  if (!doesSameJob(failure, step)) return undefined;
  const suppresses = overrides(failed, step);
  return { ...toFix('instead', [step.key, ...marks].join(' '), step.text), marks, suppresses };
}

/** The step as a fix, if it did by other means what the failed one was meant to do. */
export function findAlternative(failure: OpenFailure, step: Step, notes: Notes): Fix | undefined {
  const { step: failed, subject, fault } = failure;
  if (fault === 'outage' || notes.calls - failure.counted > RECOVERY_CALLS) return undefined;
  if (fault === 'path') {
    // After `cd a && x` found no folder, `cd b && x` shows which was meant.
    if (
      failed.key === 'cd' &&
      step.key === failure.sequel &&
      step.moved &&
      /^[^-\s]\S*$/.test(step.folder)
    )
      return toFix('instead', `${step.folder}/`, `${step.folder}/`);
    const [path] = step.paths
      .filter((used) => !isCreated(notes, used) && !failed.paths.includes(used))
      .flatMap((used) => intendedPath(subject ?? '', used) ?? []);
    return path === undefined || step.role === 'setup' ? undefined : toFix('instead', path, path);
  }
  if (failure.edited && (fault === 'other' || fault === 'inner')) return undefined;
  if (step.script !== undefined && step.script !== failed.script && isCreated(notes, step.script))
    return undefined;
  const is_sure = doesSameJob(failure, step);
  if (!is_sure && !isSecondGuess(failure, step)) return undefined;

  const folder = step.folder.split(' -')[0] ?? '';
  const moved = step.folder !== failed.folder && /^[^-]/.test(folder);
  const text = moved ? `cd ${folder} && ${step.text}` : step.text;
  if (text === failed.text) return undefined;
  const added =
    fault === 'word'
      ? step.words.filter((word) => word.startsWith('-') && !failed.marks.includes(word))
      : [];
  const fix = toFix('instead', [step.key, ...added].join(' '), text);
  return { ...fix, suppresses: overrides(failed, step), uncertain: !is_sure };
}

/** What a mended call has, or lacks, that tells it from the failing one. */
function distinguishingMarks(failed: Step, mended: Step): string[] {
  const added = mended.marks.filter((mark) => !failed.marks.includes(mark));
  const dropped = failed.marks.filter((mark) => !mended.marks.includes(mark));
  const circumstances = added.filter((mark) => /^(?:env|via|arg):/.test(mark));
  if (circumstances.length > 0) return circumstances;
  return dropped.length > 0 ? dropped.map((mark) => `!${mark}`) : added;
}

function overrides(failed: Step, mended: Step): boolean {
  const forces = (mark: string) => mark === '-f' && mended.key.startsWith('git ');
  return mended.marks.some(
    (mark) => !failed.marks.includes(mark) && (OVERRIDE.test(mark) || forces(mark)),
  );
}

function toFix(kind: Fix['kind'], key: string, text: string): Fix {
  return { key, kind, text, marks: [], plans: 1, suppresses: false, uncertain: false };
}
