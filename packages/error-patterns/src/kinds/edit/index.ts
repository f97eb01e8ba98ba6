import type { Call } from '../../calls/call';
import { onChange } from '../../calls/triggers';
import type { Kind } from '../../engine/kind';
import { toPatternCause } from '../../engine/pattern-cause';
import { hookRefusal, unmarkedRefusal } from '../../fingerprint/hook-refusal';
import type { Fix } from '../../model/pattern';
import { clip, codeSpan } from '../../model/phrasing';
import { explainMisses, noteMiss } from './follow-misses';
import { REASONS } from './misses';

const LONGEST_OPENING = 80;

/** Edits that miss for one reason, or that the project's own hook keeps refusing. */
export const edit: Kind = {
  name: 'edit',
  sometimes: true,
  blame({ outcome, calls, output }) {
    const call = calls.find(({ role }) => role === 'edit');
    const unmarked = call?.via === 'tool' ? unmarkedRefusal : () => undefined;
    const cause = outcome === 'refused' ? hookRefusal(output) : unmarked(output);
    const [change] = call?.edits ?? [];
    if (!cause || !call || !change || calls.some(({ role }) => role === 'work')) return undefined;
    const particulars = toPatternCause(cause, call, { subject: change.path, named: false });
    return [
      {
        call,
        trigger: onChange(change),
        identity: ['hook', cause.signature],
        cause: particulars,
        fault: 'other',
      },
    ];
  },
  fix({ subject }, { call }) {
    if (!call.edits.some(({ path }) => path === subject)) return undefined;
    const text = openingOf(call) ?? call.text;
    const fix: Fix = {
      key: text,
      kind: 'edit',
      text,
      marks: [],
      plans: 1,
      suppresses: false,
      risky: false,
      uncertain: true,
    };
    return [fix];
  },
  follow: (recorder, call) => explainMisses(recorder, call),
  review: noteMiss,
  // A file that starts as those did which the hook let through is likely to pass too.
  applies: ({ fixes }, call) => !fixes.some(({ text }) => text === openingOf(call)),
  word(_, { signature, subject, line }) {
    const reason = Object.hasOwn(REASONS, signature) ? REASONS[signature] : undefined;
    return reason
      ? { failure: reason.failure, advice: reason.advice }
      : {
          failure: `The project's hook refuses edits such as that of ${codeSpan(subject ?? '')}`,
          advice: `Write what the project's hook asks for: ${codeSpan(line)}`,
        };
  },
  plansNeeded: () => 2,
};

/** The first line of a file that is written whole. */
function openingOf({ edits: [first] }: Call): string | undefined {
  const [line] = first?.before === undefined ? (first?.after?.split(/\r?\n/, 1) ?? []) : [];
  return line ? clip(line, LONGEST_OPENING) : undefined;
}
