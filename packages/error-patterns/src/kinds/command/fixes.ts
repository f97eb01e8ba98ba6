import type { Fix } from '../../model/pattern';
import type { Call } from '../../calls/call';
import { RECOVERY_CALLS } from '../../engine/recorder';
import { intendedPath } from '../../match/likeness';
import { isCreated, type PlanState, type OpenFailure } from '../../engine/plan-state';
import { doesSameJob, isSecondGuess } from './same-job';
import { overrides as isOverride } from '../../toolchains';

/** Why the very thing that failed now works, unless that is because the project changed. */
export function explainRetry(failure: OpenFailure, call: Call): Fix | undefined {
  const { call: failed, preparation, edited, fault } = failure;
  if (preparation && (preparation.weight > 1 || !edited))
    return {
      ...toFix('first', preparation.key, preparation.text),
      // With nothing named as missing, whatever ran in between may have been beside the point.
      uncertain: preparation.weight === 1 && fault === 'other',
    };
  const marks = distinguishingMarks(failed, call);
  // A flag can't bring back a missing program, path or flag; a variable or `sudo` can.
  const refused_operand = fault === 'word' && !failure.subject?.startsWith('-');
  const plausible =
    fault === 'other' ||
    fault === 'inner' ||
    refused_operand ||
    marks.some((mark) => /^(?:env|via):/.test(mark));
  if (edited || marks.length === 0 || !plausible) return undefined;
  if (!doesSameJob(failure, call)) return undefined;
  const suppresses = overrides(failed, call);
  return { ...toFix('instead', [call.key, ...marks].join(' '), call.text), marks, suppresses };
}

/** The call as a fix, if it did by other means what the failed one was meant to do. */
export function findAlternative(
  failure: OpenFailure,
  call: Call,
  state: PlanState,
): Fix | undefined {
  const { call: failed, subject, fault } = failure;
  if (fault === 'outage' || state.calls - failure.counted > RECOVERY_CALLS) return undefined;
  if (fault === 'path') {
    // After `cd a && x` found no folder, `cd b && x` shows which was meant.
    if (
      failed.key === 'cd' &&
      call.key === failure.sequel &&
      call.moved &&
      /^[^-\s]\S*$/.test(call.folder)
    )
      return toFix('instead', `${call.folder}/`, `${call.folder}/`);
    const [path] = call.paths
      .filter((used) => !isCreated(state, used) && !failed.paths.includes(used))
      .flatMap((used) => intendedPath(subject ?? '', used) ?? []);
    return path === undefined || call.role === 'setup' ? undefined : toFix('instead', path, path);
  }
  if (failure.edited && (fault === 'other' || fault === 'inner')) return undefined;
  if (call.script !== undefined && call.script !== failed.script && isCreated(state, call.script))
    return undefined;
  const is_sure = doesSameJob(failure, call);
  if (!is_sure && !isSecondGuess(failure, call)) return undefined;

  const folder = call.folder.split(' -')[0] ?? '';
  const moved = call.folder !== failed.folder && /^[^-]/.test(folder);
  const text = moved ? `cd ${folder} && ${call.text}` : call.text;
  if (text === failed.text) return undefined;
  const added =
    fault === 'word'
      ? call.words.filter((word) => word.startsWith('-') && !failed.marks.includes(word))
      : [];
  const fix = toFix('instead', [call.key, ...added].join(' '), text);
  return { ...fix, suppresses: overrides(failed, call), uncertain: !is_sure };
}

/** What a mended call has, or lacks, that tells it from the failing one. */
function distinguishingMarks(failed: Call, mended: Call): string[] {
  const added = mended.marks.filter((mark) => !failed.marks.includes(mark));
  const dropped = failed.marks.filter((mark) => !mended.marks.includes(mark));
  const circumstances = added.filter((mark) => /^(?:env|via|arg):/.test(mark));
  if (circumstances.length > 0) return circumstances;
  return dropped.length > 0 ? dropped.map((mark) => `!${mark}`) : added;
}

function overrides(failed: Call, mended: Call): boolean {
  return mended.marks.some((mark) => !failed.marks.includes(mark) && isOverride(mended.key, mark));
}

function toFix(kind: Fix['kind'], key: string, text: string): Fix {
  return { key, kind, text, marks: [], plans: 1, suppresses: false, uncertain: false };
}
