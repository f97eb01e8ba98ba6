import { isPublic } from '../../calls/app-tools';
import type { Call } from '../../calls/call';
import type { Reading } from '../../engine/kind';
import { watchList } from '../../engine/plan-state';
import type { Recorder } from '../../engine/recorder';
import { addRuns, recordOf } from '../../engine/count-runs';
import type { ErrorPattern } from '../../model/pattern';
import { clip } from '../../model/phrasing';
import { blameTool, failedCall, LONGEST_LINE } from './blame';
import { findFix, isExact } from './change';
import { Masker } from './mask';
import { countSender } from './senders';
import { argumentsOf, type Arguments, type Value } from './values';

/** It holds a user's values, and so stays in their plan. */
interface OpenCall {
  pattern_id: string;
  counted: number;
  tool: string;
  given: Arguments;
  error: string;
}

const openCalls = watchList<OpenCall>('tool', 8);
const KEPT_MARKS = 8;

export async function reviewTool(recorder: Recorder, action: Reading): Promise<ErrorPattern[]> {
  const [call] = action.calls;
  if (action.outcome === 'ok' && call?.via === 'tool') await learnFixes(recorder, call, action);
  const blame = call && failedCall(action) && blameTool(call, action);
  if (!blame) return [];

  const { state } = recorder.context;
  const { masker } = blame;
  const given = argumentsOf(call);
  const pattern = await recorder.failed('tool', blame);
  // An error that three users were given, word for word, is about none of them.
  const said = clip(masker.withoutValues(given), LONGEST_LINE);
  if (action.user_id !== undefined && said !== blame.cause.line) {
    if (countSender(pattern, said, action.user_id)) pattern.cause = { ...blame.cause, line: said };
    await recorder.save(pattern);
  }
  const open = {
    pattern_id: pattern.id,
    counted: state.calls,
    tool: call.head,
    given,
    error: masker.error,
  };
  openCalls.replace(state, ({ pattern_id }) => pattern_id === pattern.id, open);
  return [pattern];
}

/** The tool's next call that works ends its open failures. */
async function learnFixes(recorder: Recorder, call: Call, action: Reading): Promise<void> {
  const { state, plan_id } = recorder.context;
  const { user_id, input_schema } = action;
  const failures = openCalls.of(state).filter(({ tool }) => tool === call.head);
  if (failures.length > 0) openCalls.replace(state, (open) => failures.includes(open));

  for (const open of failures) {
    const [pattern] = await recorder.repository.get([open.pattern_id]);
    if (!pattern?.cause) continue;
    const fix = findFix(open.tool, open.given, argumentsOf(call), {
      masker: new Masker(open.tool, open.error, input_schema),
      is_public: isPublic(open.tool, action),
      isAgreed(value: Value, code = false) {
        const sender = user_id ?? (code ? plan_id : undefined);
        return sender !== undefined && countSender(pattern, value, sender);
      },
    });
    // A lesson that couldn't say what to send keeps its evidence, now that it can.
    const vague = pattern.fixes.find(({ key }) => fix?.marks.includes(`chosen ${key}`));
    if (fix && vague && !pattern.fixes.some(({ key }) => key === fix.key)) vague.key = fix.key;
    const known = pattern.fixes.find(({ key, text }) => key === fix?.key || text === fix?.text);
    // Users' slips each have another value at fault, and must not add up to a lesson.
    const counts = fix && !(isExact(fix) && known && known.key !== fix.key);
    if (counts) {
      fix.marks = [...new Set([...(known?.marks ?? []), ...fix.marks])].slice(-KEPT_MARKS);
      // Until now, any call of the tool that worked was taken for a success of its trigger.
      if (pattern.fixes.length === 0) addRuns(pattern, 'worked', -recordOf(pattern).worked);
      // One plan's fix opens later tasks only if it says what to send.
      pattern.cause.setup = !isExact(fix);
    }
    await recorder.save(pattern);
    await recorder.recovered(open, counts ? [fix] : []);
  }
}
