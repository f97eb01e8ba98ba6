import type { Call } from '../../calls/call';
import { harmsIn, preparationOf } from '../../calls/effects';
import { givesVerdict } from '../../calls/programs';
import type { Success } from '../../engine/kind';
import { isCreated, RECOVERY_CALLS, runKey, type OpenFailure } from '../../engine/plan-state';
import { mentions } from '../../match/mentions';
import type { Fix } from '../../model/pattern';
import { ranNothing } from './ran-nothing';
import { findRespelling, toFix } from './respelling';

/** How likely a step between a failure and its retry is to be what helped. */
const WEIGHT = { possible: 1, changes_environment: 2, names_the_cause: 3 };

const effects = new WeakMap<Call, { prepares?: string | undefined; harms?: boolean }>();

/** Each open failure asks this of each call. */
function effectsOf(call: Call) {
  if (call.via === 'command' && !effects.has(call))
    effects.set(call, { prepares: preparationOf(call.text), harms: harmsIn(call.text).length > 0 });
  return effects.get(call) ?? {};
}

/** What a call that worked shows of an open failure. `findOther` knows what may stand in for it. */
export function followRecovery(
  failure: OpenFailure,
  success: Success,
  findOther = findAlternative,
) {
  const { call, output, retried, state } = success;
  if (ranNothing(failure, call, output)) return undefined;
  const is_recent = state.calls - failure.counted <= RECOVERY_CALLS;
  if (retried) {
    const fix = stepFirst(failure) ?? (is_recent ? explainRetry(failure, success) : undefined);
    if (fix?.kind === 'instead') noteMeanwhile(failure, call);
    return fix ? [fix] : [];
  }
  const fix = is_recent ? findOther(failure, success) : undefined;
  // Once the missing thing was installed, any way of running it would have worked.
  const supplied = failure.preparation?.weight === WEIGHT.names_the_cause;
  const answer = fix && supplied ? stepFirst(failure) : fix;
  const meanwhile = noteMeanwhile(failure, call);
  return answer ? [answer] : meanwhile;
}

export function findAlternative(failure: OpenFailure, { call, state }: Success): Fix | undefined {
  const { call: failed, fault, edited } = failure;
  if (fault === 'outage' || (edited && (fault === 'other' || fault === 'inner'))) return undefined;
  if (failed.job !== 'format' && fault === 'other' && effectsOf(call).prepares === 'format')
    return undefined;
  const is_scratch =
    call.script !== undefined && call.script !== failed.script && isCreated(state, call.script);
  return is_scratch ? undefined : findRespelling(failure, call);
}

/** The very thing that failed now works. Unless the project changed, the call did. */
function explainRetry(failure: OpenFailure, { call }: Success): Fix | undefined {
  const { fault, subject, edited } = failure;
  const fix = edited ? undefined : findRespelling(failure, call);
  // A flag can't bring back a missing program, task or flag, or end an outage; a variable or a wrapper can.
  const is_absent =
    ['program', 'task', 'outage'].includes(fault) || (failure.named && subject?.startsWith('-'));
  const helps =
    !is_absent ||
    fix?.change?.sort === 'move' ||
    fix?.marks.some((mark) => /^(?:env:|via:|has:)/.test(mark));
  return helps ? fix : undefined;
}

function stepFirst({ preparation, harmful_step, edited, fault }: OpenFailure): Fix | undefined {
  if (!preparation || (edited && preparation.weight === WEIGHT.possible)) return undefined;
  // A harmless step may have worked only because of a harmful one, as an install does after a deletion.
  const text = [...new Set([harmful_step, preparation.text])].filter(Boolean).join(' && ');
  // With nothing named as missing, whatever ran in between may have been beside the point.
  const uncertain =
    preparation.weight === WEIGHT.possible && (fault === 'other' || fault === 'word');
  return { ...toFix('first', preparation.key, text), uncertain };
}

/** A call between a failure and its recovery may be what prepared the way, or an edit that did. */
function noteMeanwhile(failure: OpenFailure, call: Call): 'withdrawn' | undefined {
  const { fault, subject } = failure;
  if (call.role === 'inspect') return undefined;
  const { prepares, harms } = effectsOf(call);
  if (call.role === 'edit' && !prepares) {
    failure.edited = true;
    // A missing file has been made, or the code that wanted a missing thing has changed.
    const made = fault === 'path' && call.edits.some(({ path }) => path === subject);
    return made || fault === 'inner' ? 'withdrawn' : undefined;
  }
  // Formatting mends only what a check found, which is a habit's business.
  if (prepares === 'format') return void (failure.edited = true);
  if (call.role === 'neutral' && !harms) return undefined;
  // A variable that the failing call already had is no news.
  const [variable] = prepares === 'activate' ? (call.operands[0]?.split('=') ?? []) : [];
  if (failure.call.marks.includes(`env:${variable}`)) return undefined;
  failure.attempts += 1;
  // Time alone ends an outage, whatever ran meanwhile. Only a setting, such as a proxy, may be a fix.
  if (call.via !== 'command' || (fault === 'outage' && prepares !== 'activate')) return undefined;

  const weight = weigh(failure, call, call.role === 'setup' || prepares === 'folder');
  if (weight > 0 && harms) failure.harmful_step ??= call.text;
  if (weight > 0 && weight >= (failure.preparation?.weight ?? 0))
    failure.preparation = { key: runKey(call), text: call.text, weight };
  return undefined;
}

function weigh(
  { call: failed, fault, subject }: OpenFailure,
  call: Call,
  sets_up: boolean,
): number {
  if (sets_up)
    return mentions(call.text, subject ?? '') ? WEIGHT.names_the_cause : WEIGHT.changes_environment;
  const is_step = effectsOf(call).prepares !== undefined;
  const only_judges = call.job !== 'build' && givesVerdict(call) && !is_step;
  // No step supplies a program's flag or task, and only a build supplies a program of the project's.
  const can_be_supplied =
    fault === 'program'
      ? failed.script !== undefined
      : fault !== 'task' && !subject?.startsWith('-');
  return can_be_supplied &&
    !only_judges &&
    call.script !== '-' &&
    (is_step || call.key !== failed.key)
    ? WEIGHT.possible
    : 0;
}
