import { nestedAnswer, required, type Protocol } from '../hook/protocol';
import { contentText, fields, text } from '../json/loose';
import { sessionCallId, timedCallId } from '../run/ids';
import { findRunningCall } from './running-call';
import { callOf, resultOf, unwrap } from './tools';

const source = 'gemini';

export const protocol: Protocol = {
  folder: (payload, env) => text(payload.cwd) ?? env.GEMINI_PROJECT_DIR,
  // It has an "ask", but waits for ever on it when nobody is there.
  asks: false,

  read(payload) {
    const [name, plan_id] = [required(payload, 'hook_event_name'), required(payload, 'session_id')];
    if (name === 'SessionStart' || name === 'BeforeAgent')
      return { source, type: 'task', plan_id, task: text(unwrap(text(payload.prompt) ?? '')) };
    if (name !== 'BeforeTool' && name !== 'AfterTool') return undefined;

    const [tool, input] = [required(payload, 'tool_name'), payload.tool_input];
    const running = findRunningCall(payload);
    const from = { source, context: running?.sub_agent };
    const action_id = running
      ? sessionCallId(running.sub_agent ?? plan_id, running.id)
      : timedCallId(plan_id, payload.timestamp, input);
    const call = { action_id, plan_id, ...callOf(tool, input, text(payload.cwd)) };
    if (name === 'BeforeTool')
      return { ...from, type: 'before', action: call, fresh: running?.fresh };

    const { llmContent, error } = fields(payload.tool_response);
    const result = resultOf(tool, contentText(llmContent), text(fields(error).message));
    return { ...from, type: 'after', action: { ...call, ...result } };
  },

  answer(verdict, payload) {
    if (verdict.decision !== 'allow') return { decision: 'deny', reason: verdict.text };
    return payload.hook_event_name === 'BeforeTool' ? undefined : nestedAnswer(verdict, payload);
  },
};
