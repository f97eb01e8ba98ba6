import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { linesWith, readLogEnd } from '../hook/log-end';
import { fields, label, list, type Fields } from '../json/loose';

export interface RunningCall {
  id: string;
  /** The session of the sub-agent that made it. */
  sub_agent?: string;
  /** It is a sub-agent's first call, or the first since the conversation was compressed. */
  fresh: boolean;
}

/**
 * Gemini's events name neither the call nor the sub-agent. Its logs have both, since it writes a
 * call down before it runs it.
 */
export function findRunningCall(payload: Fields): RunningCall | undefined {
  const [path, session_id] = [label(payload.transcript_path), label(payload.session_id)];
  const found = waitingIn(path, payload);
  if (!found.some(({ exact }) => exact))
    for (const log of subAgentLogs(path, session_id))
      found.push(...waitingIn(log, payload, basename(log, '.jsonl')));
  // Another hook, or the user, may have changed the arguments.
  return found.find(({ exact }) => exact) ?? (found.length === 1 ? found[0] : undefined);
}

/** The calls to this tool in the log's latest turn that have no result yet. */
function waitingIn(path: string, { tool_name, tool_input }: Fields, sub_agent?: string) {
  const log = readLogEnd(path);
  const [turn] = linesWith(log, '"toolCalls":[');
  const [answered, compressed] = [
    log.lastIndexOf('"resultDisplay"'),
    log.lastIndexOf('<state_snapshot>'),
  ];
  const unbriefed = answered < compressed || (answered < 0 && sub_agent !== undefined);
  return list(turn?.toolCalls)
    .map(fields)
    .flatMap(({ id, name, args, result }, index) => {
      if (name !== tool_name || result) return [];
      const exact = isDeepStrictEqual(args, tool_input);
      return [{ id: label(id), sub_agent, exact, fresh: unbriefed && index === 0 }];
    });
}

function subAgentLogs(path: string, session_id: string): string[] {
  const folder = join(dirname(path), basename(session_id));
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}
