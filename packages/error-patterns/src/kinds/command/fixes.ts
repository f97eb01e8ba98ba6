import type { Fix } from '../../model/pattern';
import type { Call } from '../../calls/call';
import { givesVerdict } from '../../calls/programs';
import type { Success } from '../../engine/kind';
import { isCreated, RECOVERY_CALLS, runKey, type OpenFailure } from '../../engine/plan-state';
import { mentions } from '../../match/mentions';
import { ranNothing } from './ran-nothing';
import { doesSameJob, isSecondGuess } from './same-job';
import { overrides as isOverride } from '../../toolchains';

/** What a call that worked shows of an open failure. `findOther` knows what may stand in for it. */
export function followRecovery(
  failure: OpenFailure,
  success: Success,
  findOther: typeof findAlternative,
) {
  const { call, output, retried, state } = success;
  if (ranNothing(failure, call, output)) return undefined;
  const is_recent = state.calls - failure.counted <= RECOVERY_CALLS;
  const fix = retried ? explainRetry(failure, call) : is_recent && findOther(failure, success);
  return fix ? [fix] : retried ? [] : noteMeanwhile(failure, call);
}

/** A call between a failure and its recovery may be what prepared the way, or an edit that did. */
function noteMeanwhile(failure: OpenFailure, call: Call): 'withdrawn' | undefined {
  const { fault, subject } = failure;
  if (call.role === 'edit') {
    failure.edited = true;
    // A missing file has been made, or the code that wanted a missing thing has changed.
    const made = fault === 'path' && call.edits.some(({ path }) => path === subject);
    if (made || fault === 'inner') return 'withdrawn';
  }
  if (call.role !== 'work' && call.role !== 'setup') return undefined;
  // A variable that the failing call already had is no news.
  if (
    call.key === 'export' &&
    failure.call.marks.includes(`env:${call.operands[0]?.split('=')[0]}`)
  )
    return undefined;
  failure.attempts += 1;
  // Time alone ends an outage, whatever ran meanwhile. Only a setting, such as a proxy, may be a fix.
  if (fault === 'outage' && call.key !== 'export') return undefined;

  const judges = call.job !== 'build' && givesVerdict(call);
  const may_prepare =
    !judges &&
    call.script !== '-' &&
    call.key !== failure.call.key &&
    (['path', 'inner', 'other'].includes(fault) ||
      (fault === 'program' && failure.call.script !== undefined));
  const weight =
    call.role === 'setup' ? (mentions(call.text, subject ?? '') ? 3 : 2) : Number(may_prepare);
  if (weight > 0 && weight >= (failure.preparation?.weight ?? 0))
    failure.preparation = { key: runKey(call), text: call.text, weight };
  return undefined;
}

/** Why the very thing that failed now works, unless that is because the project changed. */
function explainRetry(failure: OpenFailure, call: Call): Fix | undefined {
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
export function findAlternative(failure: OpenFailure, { call, state }: Success): Fix | undefined {
  const { call: failed, fault } = failure;
  if (fault === 'outage') return undefined;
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

export function toFix(kind: Fix['kind'], key: string, text: string): Fix {
  return { key, kind, text, marks: [], plans: 1, suppresses: false, uncertain: false };
}
