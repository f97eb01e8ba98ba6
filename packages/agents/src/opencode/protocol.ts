import { required, type Protocol } from '../hook/protocol';
import { fields, text } from '../json/loose';
import { callOf, resultOf } from './tools';

/** OpenCode runs no hook commands, so these are the events of our own plugin. */
export const protocol: Protocol = {
  folder: (payload) => text(payload.directory),
  asks: false,
  answer: (verdict) => verdict,

  read(payload) {
    const [session_id, plan_id] = [required(payload, 'session_id'), required(payload, 'plan_id')];
    const from = { source: 'opencode', context: session_id === plan_id ? undefined : session_id };
    if (payload.part === undefined) {
      const fresh = payload.compacted === true;
      return { ...from, type: 'task', plan_id, task: text(payload.prompt), fresh };
    }

    const part = fields(payload.part);
    const call = { ...callOf(part, session_id, text(payload.directory)), plan_id };
    const result = resultOf(part);
    return { ...from, type: result ? 'after' : 'before', action: { ...call, ...result } };
  },
};
