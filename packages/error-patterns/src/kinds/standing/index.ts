import type { Call } from '../../calls/call';
import { onHead } from '../../calls/triggers';
import type { Blame, Kind, Reading } from '../../engine/kind';
import { toPatternCause } from '../../engine/pattern-cause';
import { isTriggered } from '../../engine/is-triggered';
import { hookRefusal } from '../../fingerprint/hook-refusal';
import type { PatternCause } from '../../model/pattern';
import { codeSpan } from '../../model/phrasing';
import { isLine } from '../../toolchains';
import { barriersIn, type Barrier } from './barriers';
import { followSuite, startOver } from './red-suites';

/** What keeps failing with no fix that may be taught. It is reported by its cause, and never denies. */
export const standing: Kind = {
  name: 'standing',
  sometimes: true,
  blame(action) {
    const blames = [
      ...blameHook(action),
      ...blameBarriers(action, ({ is_absolute }) => is_absolute),
    ];
    return blames.length > 0 ? blames : undefined;
  },
  async review(recorder, action) {
    const is_barred = blameBarriers(action, ({ is_absolute }) => is_absolute).length > 0;
    const patterns = is_barred ? [] : await followSuite(recorder, action);
    // These are left to the other kinds too, which may find a fix.
    const barriers = blameBarriers(action, ({ is_absolute }) => !is_absolute);
    for (const blame of barriers.length > 0 ? barriers : blamePassingState(action))
      patterns.push(await recorder.failed('standing', blame));
    return patterns;
  },
  async follow(recorder, call, _, patterns) {
    // An outage is standing only if it doesn't pass.
    for (const pattern of patterns) {
      const has_passed = !call.guarded && pattern.cause?.passing && isTriggered(pattern, call);
      if (pattern.kind === 'standing' && has_passed) await startOver(recorder, pattern);
    }
  },
  word: (_, cause) => ({ failure: describe(cause) }),
};

function blameBarriers(action: Reading, wanted: (barrier: Barrier) => boolean): Blame[] {
  const { outcome, calls, output, place } = action;
  const barriers = outcome === 'failed' ? barriersIn(output, place).filter(wanted) : [];
  return barriers.flatMap(({ sort, subject, line }) => {
    const signature = subject === null ? sort : `${sort} | ${subject}`;
    const call = culprit(calls, subject);
    if (!call) return [];
    const cause = toPatternCause({ kind: signature, signature, line, category: 'other' }, call, {
      subject,
      named: false,
      local: true,
      passing: signature === 'network',
    });
    return { call, trigger: onHead(call), identity: [signature], cause };
  });
}

/** A state that should pass, such as a server that is down, in case it never does. */
function blamePassingState({ calls, causes: [cause] }: Reading): Blame[] {
  const call = culprit(calls, null);
  if (!cause || cause.category === 'test' || call?.via !== 'command') return [];
  if (!isLine('passing', cause.line)) return [];
  const particulars = toPatternCause(cause, call, { named: false, local: true, passing: true });
  return [{ call, trigger: onHead(call), identity: [cause.signature], cause: particulars }];
}

function culprit(calls: Call[], subject: string | null): Call | undefined {
  const acting = calls.filter(({ role }) => role !== 'neutral' && role !== 'inspect');
  const likely = acting.find(({ key, job }) =>
    subject === '.git' ? key.startsWith('git ') : job === 'test' || job === 'serve',
  );
  return likely ?? acting[0] ?? calls.find(({ head }) => head.includes(' '));
}

function blameHook({ outcome, calls, output }: Reading): Blame[] {
  const cause = outcome === 'refused' ? hookRefusal(output) : undefined;
  const call =
    calls.find(({ role }) => role === 'work') ?? calls.find(({ role }) => role !== 'neutral');
  // An edit that a hook refuses can be written as the hook wants it.
  if (!cause || !call || call.role === 'edit') return [];
  const signature = `hook: ${cause.signature}`;
  return [
    {
      call,
      trigger: onHead(call),
      identity: [signature],
      cause: toPatternCause({ ...cause, signature }, call, { named: false }),
    },
  ];
}

function describe({ signature, subject, call, line, passing }: PatternCause): string {
  const said = codeSpan(line);
  if (signature === 'listen')
    return `The sandbox refuses to let programs listen on a port: ${said}`;
  if (signature.startsWith('write | '))
    return `The sandbox refuses to let programs write in ${codeSpan(subject ?? '')}: ${said}`;
  if (signature === 'network') return `Programs can't reach the network, as in a sandbox: ${said}`;
  if (passing) return `${codeSpan(call)} keeps failing, and retries don't help: ${said}`;
  if (signature.startsWith('hook: '))
    return `The project's hook refuses calls such as ${codeSpan(call)}: ${said}`;
  return `${codeSpan(call)} stays red from plan to plan: ${codeSpan(subject ?? line)}`;
}
