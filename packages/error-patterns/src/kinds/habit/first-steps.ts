import type { Call } from '../../calls/call';
import { preparationOf } from '../../calls/effects';
import { givesVerdict } from '../../calls/programs';
import { onHead, onWord } from '../../calls/triggers';
import type { Blame, Reading } from '../../engine/kind';
import { toPatternCause } from '../../engine/pattern-cause';
import { runKey, watchList } from '../../engine/plan-state';
import type { Recorder } from '../../engine/recorder';
import { isSetup, type Cause } from '../../fingerprint';
import type { ErrorPattern, Fix } from '../../model/pattern';
import { NOT_FORMATTED } from '../../toolchains/finding';
import { whyNoLesson } from '../command/no-lesson';
import { findRespelling, toFix } from '../command/respelling';

/** A check that found fault with the code. That is its job, unless it then passes with no edit. */
interface RedCheck {
  blame: Blame;
  counted: number;
  /** Set if the failure has been counted, because its remedy could be foreseen. */
  pattern_id?: string;
  step?: { fix: Fix; sort: string };
}

export const redChecks = watchList<RedCheck>('red checks', 3);

/** Follows red checks, and counts each that a step or a setting turns green. */
export async function reviewChecks(recorder: Recorder, action: Reading): Promise<ErrorPattern[]> {
  const { state } = recorder.context;
  for (const call of action.calls) {
    if (call.role === 'edit' && !stepOf(call)) redChecks.replace(state, () => true);
    else if (action.outcome === 'ok')
      for (const red of redChecks.of(state)) await follow(recorder, red, call);
  }
  const [cause] = action.causes;
  const check = cause && checkOf(cause, action.calls);
  if (!cause || !check) return [];

  const call = { ...check, edits: [], words: [] };
  const kept = toPatternCause(cause, call, {
    setup: false,
    folder: call.folder,
    named: false,
    stands_alone: false,
    signature: cause.kind,
  });
  // A formatter is a check only with its flag for that.
  const flag =
    call.job === 'format'
      ? call.marks.find((mark) => /^-.*(?:check|verify|diff)/.test(mark))
      : undefined;
  const red: RedCheck = {
    blame: { call, trigger: flag ? onWord(call, flag) : onHead(call), cause: kept },
    counted: state.calls,
  };
  redChecks.replace(state, ({ blame }) => blame.call.key === call.key, red);
  const known = (await recorder.triggeredBy([red.blame.trigger])).find(
    (pattern) =>
      pattern.kind === 'habit' &&
      pattern.cause?.signature === cause.kind &&
      cause.category !== 'test',
  );
  const foreseen = cause.kind.endsWith(NOT_FORMATTED) ? 'format' : known?.cause?.subject;
  return foreseen ? [await count(recorder, red, foreseen)] : [];
}

const stepOf = ({ via, role, text }: Call) =>
  via === 'command' && role !== 'inspect' ? preparationOf(text) : undefined;

/** The call that was red: a checker or else, as with a commit that a hook refused, the last that does work. */
function checkOf(cause: Cause, calls: Call[]): Call | undefined {
  const reason = whyNoLesson(cause, calls);
  // A linter's findings may be cut off, or in a form that we can't read.
  const lints = !isSetup(cause.category) && calls.some(({ job }) => job === 'lint');
  if (reason !== 'red_test' && reason !== 'compile_error' && !lints) return undefined;
  const workers = calls.filter(({ role, via }) => role === 'work' && via === 'command');
  const checks = workers.filter((call) => givesVerdict(call) || call.job === 'format');
  const fitting = checks.filter(({ job }) => (job === 'test') === (reason === 'red_test'));
  const check =
    fitting.find(({ job }) => job === 'lint' || job === 'format') ??
    fitting[0] ??
    checks[0] ??
    workers.at(-1);
  return check && stepOf(check) !== 'format' ? check : undefined;
}

async function follow(recorder: Recorder, red: RedCheck, call: Call): Promise<void> {
  const { call: check } = red.blame;
  const sort = stepOf(call);
  const is_rerun = call.key === check.key && sort !== 'format';
  if (sort && !is_rerun) {
    // The files that were formatted are this plan's own.
    const text =
      sort === 'format' && call.paths.length > 0
        ? call.typed.filter((word) => !/[^.]\.\w+['"]?$/.test(word)).join(' ')
        : call.text;
    red.step = { fix: toFix('first', runKey(call), text), sort };
  }
  // A check's own fixing mode is a run of the check.
  const passed = is_rerun || (sort === 'format' && call.key.startsWith(check.key));
  if (!passed || call.guarded) return;
  redChecks.replace(recorder.context.state, (other) => other === red);
  const { fix, sort: need } = red.step ?? { fix: settingAdded(red, call), sort: 'setting' };
  if (!fix) return;
  const pattern_id = red.pattern_id ?? (await count(recorder, red, need)).id;
  await recorder.recovered({ pattern_id, counted: red.counted }, [fix]);
}

/** A variable, or a flag that says which language, libraries or project to compile. */
const SETS_UP =
  /^(?:env:|-[IlLp]|--?(?:std|lib|target|project|features|tags|edition|jsx|module|release|source|cp|classpath))/;

/** A variable, or a compiler's flag. A test runner's flags mostly choose which tests to run. */
function settingAdded({ blame: { call, cause } }: RedCheck, next: Call): Fix | undefined {
  const fix = findRespelling(
    { call, fault: 'other', subject: null, named: false, attempts: 0 },
    next,
  );
  const allowed = cause.category === 'test' || call.job === 'lint' ? /^env:/ : /^(?:env:|-)/;
  if (!fix?.marks.some((mark) => allowed.test(mark))) return undefined;
  // Any other flag that turns a compiler green may have turned a check off.
  return { ...fix, risky: fix.risky === true || !fix.marks.every((mark) => SETS_UP.test(mark)) };
}

async function count(recorder: Recorder, red: RedCheck, need: string): Promise<ErrorPattern> {
  const { call, cause } = red.blame;
  const pattern = await recorder.failed('habit', {
    ...red.blame,
    identity: [call.key, need],
    cause: { ...cause, subject: need },
  });
  red.pattern_id = pattern.id;
  return pattern;
}
