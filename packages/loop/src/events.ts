import { cutMiddle, newId, type AgentEvent } from '@hardwon/core-types';
import { concealFolders, type Folders } from './folders';
import { scrubJson } from './redact';
import { inputToJson } from './to-json';

/** What is read of an output. Redacting can't be interrupted, so it must be sure to fit a hook's deadline. */
export const EVENT_CHARACTERS = 300_000;

/** The source of `hardwon run`, whose plans have no transcript. */
export const RUN_SOURCE = 'run';

/** The event with its time and an id, so that it is the same one whenever it is stored. */
export function stampEvent(event: AgentEvent): AgentEvent {
  const at = new Date().toISOString();
  if (event.type === 'task') return { at, ...event };
  const { action } = event;
  const stamp = { action_id: action.action_id ?? newId(), at: action.at ?? at };
  return { ...event, action: { ...action, ...stamp } };
}

/** A copy that is safe to keep on disk until it is recorded. It loads no schema, so a hook can afford it. */
export async function redactEvent(event: AgentEvent, folders: Folders): Promise<AgentEvent> {
  if (event.type === 'task')
    return { ...event, task: event.task && (await scrubJson(event.task, folders)) };

  const { command, input, output = '', cwd } = event.action;
  const said = inputToJson({ command, input, output: cutMiddle(output, EVENT_CHARACTERS) });
  const redacted = (await scrubJson(said, folders)) as object;
  return {
    ...event,
    action: { ...event.action, ...redacted, cwd: cwd && concealFolders(cwd, folders) },
  };
}
