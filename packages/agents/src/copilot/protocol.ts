import { required, verdictFields, type Protocol } from '../hook/protocol';
import { fields, label, text, type Fields } from '../json/loose';
import { timedCallId } from '../run/ids';
import { callOf, resultOf } from './tools';

/** Its events have no name, so their fields tell them apart. */
export const protocol: Protocol = {
  // The variable is also set for another agent that was started from Copilot's shell.
  claims: (payload, env) =>
    'tool_result' in payload ||
    (env.COPILOT_CLI === '1' && !('transcript_path' in payload || 'tool_use_id' in payload)),
  folder: (payload, env) => env.COPILOT_PROJECT_DIR || text(payload.cwd),
  asks: true,

  read(payload) {
    const event = inCamelCase(payload);
    const session_id = required(event, 'sessionId');
    const plan_id = text(event.parentAgentId) ?? session_id;
    const from = { source: 'copilot', context: text(event.agentId) };
    if (event.toolName === undefined)
      return {
        ...from,
        type: 'task',
        plan_id,
        task: text(event.prompt),
        fresh: isCompaction(event),
      };

    const call = callOf(required(event, 'toolName'), event.toolArgs ?? event.toolInput);
    const action_id = timedCallId(session_id, event.timestamp, call.input);
    const action = { ...call, action_id, plan_id, cwd: text(event.cwd) };
    if (event.toolResult === undefined && event.error === undefined)
      return { ...from, type: 'before', action };

    const { resultType = 'success', textResultForLlm } = inCamelCase(fields(event.toolResult));
    const content = label(textResultForLlm);
    const error = text(event.error) ?? (resultType === 'success' ? undefined : content);
    return {
      ...from,
      type: 'after',
      action: { ...action, ...resultOf(call.tool, content, error) },
    };
  },

  answer: (verdict, payload) => (isCompaction(payload) ? undefined : verdictFields(verdict)),
};

const isCompaction = (event: Fields) => 'trigger' in event;

/** Through another agent's settings, the same fields come in snake case. */
function inCamelCase(payload: Fields): Fields {
  const rename = (name: string) => name.replace(/_(.)/g, (_, next: string) => next.toUpperCase());
  return Object.fromEntries(Object.entries(payload).map(([name, value]) => [rename(name), value]));
}
