import { contentText, fields, label, text, time, type Fields } from '../json/loose';
import type { Result } from '../run/call';
import { Run } from '../run/run';
import type { Format } from './format';
import { shellCommand } from './shell-call';
import { withExitCode } from './tool-output';

const KINDS = new Set(['SystemPromptEvent', 'MessageEvent', 'ActionEvent']);
/** Tools that only talk. */
const NOT_CALLS = new Set(['think', 'finish']);

/** The events of OpenHands since it was rebuilt on its agent SDK. */
export const openHandsSdk: Format = {
  lists: ['history', 'events', 'items'],
  recognises: (step) => KINDS.has(label(step.kind)),
  open(sink) {
    const run = new Run(sink, { source: 'openhands' });
    let cwd: string | undefined;
    return {
      read(event) {
        run.advance(time(event.timestamp));
        cwd = text(fields(fields(event.observation).metadata).working_dir) ?? cwd;
        run.root ??= cwd;
        const id = label(event.tool_call_id);

        if (event.kind === 'ActionEvent') {
          run.say('assistant', contentText(event.thought));
          const [tool, input] = [text(event.tool_name), event.action];
          if (tool === undefined || NOT_CALLS.has(tool)) return;
          run.call({ id, tool, input, command: shellCommand(tool, input), cwd });
        } else if (event.kind === 'MessageEvent') {
          const content = contentText(fields(event.llm_message).content);
          if (event.source === 'user') run.task ??= text(content);
          run.say(event.source === 'user' ? 'user' : 'assistant', content);
        } else if (event.kind === 'SystemPromptEvent') {
          run.say('system', contentText([event.system_prompt]));
        } else {
          const call = run.waiting(id);
          if (call) run.answer(call, resultOf(event));
        }
      },
      end: () => run.end(),
    };
  },
};

function resultOf({ kind, observation, error, rejection_reason }: Fields): Result {
  if (kind === 'UserRejectObservation')
    return { output: contentText(rejection_reason), outcome: 'refused' };
  if (kind === 'AgentErrorEvent') return { output: contentText(error), outcome: 'failed' };
  const { content, output: earlier, exit_code, is_error } = fields(observation);
  const output = contentText(content ?? earlier);
  if (typeof exit_code === 'number') return withExitCode(output, exit_code);
  return is_error === true ? { output, outcome: 'failed' } : { output };
}
