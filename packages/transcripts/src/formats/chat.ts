import { contentText, fields, label, list, text, time, unpack, type Fields } from '../json/loose';
import { Run } from '../run/run';
import type { Format } from './format';
import { shellCommand } from './shell-call';
import { readShellOutput } from './tool-output';

const ROLES = new Set(['system', 'developer', 'user', 'assistant', 'tool', 'function']);
const FENCE_START = /^```(?:bash|sh|mswea_bash_command)[ \t]*\r?\n|<mswea_bash_command>/m;
const FENCE_END = /\n```|<\/mswea_bash_command>/;
const RETURN_CODE = /^\s*(?:Observation: )?(?=<returncode>|\{\s*"returncode")/;

/**
 * OpenAI's chat messages, and mini-swe-agent's, which are the same but for one thing: there, a
 * fenced command in the assistant's text is a call when the next message has its return code.
 */
export const chat: Format = {
  lists: ['messages', 'history', 'trajectory', 'conversation'],
  recognises: (step) => ROLES.has(label(step.role)) && ('content' in step || 'tool_calls' in step),
  open(sink, header) {
    const info = fields(header.info);
    const mini = 'mini_version' in info || label(header.trajectory_format).startsWith('mini-');
    const run = new Run(sink, { source: mini ? 'mini-swe-agent' : 'openai-chat' });
    run.root = text(fields(fields(info.config).environment).cwd);
    let fenced: { id: string; command: string } | undefined;

    return {
      read(message) {
        const extra = fields(message.extra);
        const response = fields(extra.response);
        run.advance(time(message.timestamp ?? extra.timestamp ?? response.created));
        const content = contentText(message.content);
        const proposed = fenced;
        fenced = undefined;

        if (message.role === 'assistant') {
          run.say('assistant', content);
          readCalls(run, message);
          const command = fencedCommand(content);
          if (command !== undefined) fenced = { id: text(response.id) ?? 'bash', command };
        } else if (message.role === 'tool' || message.role === 'function') {
          readResult(run, message, content);
        } else if (proposed && RETURN_CODE.test(content)) {
          const { command } = proposed;
          const call = { ...proposed, tool: 'bash', input: { command }, cwd: run.root };
          run.call(call);
          run.answer(call, readShellOutput(content.replace(RETURN_CODE, '')));
        } else {
          if (message.role === 'user') run.task ??= text(content);
          run.say(message.role === 'user' ? 'user' : 'system', content);
        }
      },
      end: () => run.end(),
    };
  },
};

function readCalls(run: Run, message: Fields): void {
  const calls = message.function_call ? [{ function: message.function_call }] : message.tool_calls;
  for (const call of list(calls).map(fields)) {
    const called = fields(call.function ?? call.custom);
    const tool = text(called.name);
    if (tool === undefined) continue;
    const input = unpack(called.arguments ?? called.input);
    const command = shellCommand(tool, input);
    run.call({ id: text(call.id) ?? tool, tool, input, command, cwd: run.root });
  }
}

function readResult(run: Run, message: Fields, content: string): void {
  const call = run.waiting(text(message.tool_call_id ?? list(message.tool_call_ids)[0]));
  if (call) run.answer(call, call.command ? readShellOutput(content) : { output: content });
}

function fencedCommand(content: string): string | undefined {
  const start = FENCE_START.exec(content);
  if (!start) return undefined;
  const rest = content.slice(start.index + start[0].length);
  const end = rest.search(FENCE_END);
  return end < 0 ? undefined : text(rest.slice(0, end).trim());
}
