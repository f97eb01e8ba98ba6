import { contentText, fields, label, list, text, time, unpack, type Fields } from '../json/loose';
import type { Call } from '../run/call';
import { Run } from '../run/run';
import type { Format } from './format';
import { isMiniHeader, miniResult, proposedCalls } from './mini-swe-agent';
import { shellCommand } from './shell-call';
import { readShellOutput } from './tool-output';

const ROLES = new Set(['system', 'developer', 'user', 'assistant', 'tool', 'function']);

/** OpenAI's chat messages, and mini-swe-agent's, which add their own way to run a command. */
export const chat: Format = {
  lists: ['messages', 'history', 'trajectory', 'conversation'],
  recognises: (step) => ROLES.has(label(step.role)) && ('content' in step || 'tool_calls' in step),
  open(sink, header) {
    const run = new Run(sink, { source: isMiniHeader(header) ? 'mini-swe-agent' : 'openai-chat' });
    run.root = text(fields(fields(fields(header.info).config).environment).cwd);
    let proposed: Call[] = [];

    return {
      read(message) {
        const extra = fields(message.extra);
        run.advance(time(message.timestamp ?? extra.timestamp ?? fields(extra.response).created));
        const content = contentText(message.content);

        if (message.role === 'assistant' || 'actions' in extra) {
          run.say('assistant', content);
          const calls = toolCalls(message);
          for (const call of calls) run.call({ ...call, cwd: run.root });
          proposed = calls.length > 0 ? [] : proposedCalls(message, content);
          return;
        }

        const ran = miniResult(message, content);
        const next = proposed.shift();
        if (ran && next) {
          const call = { ...next, cwd: run.root };
          run.call(call);
          run.answer(call, ran);
        } else if (message.role === 'tool' || message.role === 'function') {
          const call = run.waiting(text(message.tool_call_id ?? list(message.tool_call_ids)[0]));
          if (call)
            run.answer(
              call,
              call.command ? (ran ?? readShellOutput(content)) : { output: content },
            );
        } else {
          if (message.role === 'user') run.task ??= text(content);
          run.say(message.role === 'user' ? 'user' : 'system', content);
        }
      },
      end: () => run.end(),
    };
  },
};

function toolCalls(message: Fields): Call[] {
  const calls = message.function_call ? [{ function: message.function_call }] : message.tool_calls;
  return list(calls)
    .map(fields)
    .flatMap((call) => {
      const called = fields(call.function ?? call.custom);
      const tool = text(called.name);
      if (tool === undefined) return [];
      const input = unpack(called.arguments ?? called.input);
      return [{ id: text(call.id) ?? tool, tool, input, command: shellCommand(tool, input) }];
    });
}
