import { contentText, fields, list, text, time, unpack, type Fields } from '../json/loose';
import type { Call, Result } from '../run/call';
import { Run } from '../run/run';
import type { Format } from './format';
import { shellCommand } from './shell-call';
import { readShellOutput } from './tool-output';

/** The Agent Trajectory Interchange Format. Harnesses reuse its `session_id`, so that names nothing. */
export const atif: Format = {
  lists: ['steps'],
  recognises: (step) => 'step_id' in step && 'source' in step,
  open(sink, header) {
    const run = new Run(sink, { source: 'atif' });
    const extra = fields(fields(header.agent).extra);
    run.root = text(extra.cwd ?? list(extra.cwds)[0]);
    return { read: (step) => readStep(run, step), end: () => run.end() };
  },
};

function readStep(run: Run, step: Fields): void {
  run.advance(time(step.timestamp));
  const message = contentText(step.message);
  if (step.source === 'user') run.task ??= text(message);
  run.say('assistant', text(step.reasoning_content));
  run.say(
    step.source === 'agent' ? 'assistant' : step.source === 'user' ? 'user' : 'system',
    message,
  );

  const calls = list(step.tool_calls).flatMap((value): Call[] => {
    const { tool_call_id, function_name, arguments: args } = fields(value);
    const [tool, input] = [text(function_name), unpack(args)];
    if (tool === undefined) return [];
    const command = shellCommand(tool, input);
    return [{ id: text(tool_call_id) ?? tool, tool, input, command, cwd: run.root }];
  });
  for (const call of calls) run.call(call);

  for (const result of list(fields(step.observation).results).map(fields)) {
    const content = contentText(result.content);
    const id = text(result.source_call_id);
    // A terminal's screen, shown once after several commands, can't be laid at any one of them.
    const call = id === undefined ? (calls.length === 1 ? calls[0] : undefined) : run.waiting(id);
    if (!call || run.waiting(call.id) !== call) {
      run.say('user', content);
      continue;
    }
    const read: Result = call.command ? readShellOutput(content) : { output: content };
    const flagged =
      fields(result.extra).tool_result_is_error ?? fields(step.extra).tool_result_is_error;
    run.answer(call, flagged === true && !read.exit_code ? { ...read, outcome: 'failed' } : read);
  }
}
