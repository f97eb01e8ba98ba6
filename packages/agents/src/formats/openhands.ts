import { contentText, fields, label, text, time, type Fields } from '../json/loose';
import type { Call, Result } from '../run/call';
import { Run } from '../run/run';
import type { Format } from './format';
import { shellCommand } from './shell-call';
import { withExitCode } from './tool-output';

/** The actions that touch the world. The rest are talk, or the agent's own bookkeeping. */
const CALLS = new Set([
  ...['run', 'run_ipython', 'read', 'edit', 'write'],
  ...['browse', 'browse_interactive', 'call_tool_mcp'],
]);

export const openHands: Format = {
  lists: ['history', 'trajectory', 'events'],
  recognises: (step) =>
    (typeof step.action === 'string' && 'args' in step) ||
    (typeof step.observation === 'string' && 'extras' in step),
  open(sink) {
    const run = new Run(sink, { source: 'openhands' });
    let cwd: string | undefined;
    let latest: Call | undefined;
    return {
      read(event) {
        run.advance(time(event.timestamp));
        if (typeof event.action === 'string') {
          latest = readAction(run, event.action, event, cwd) ?? latest;
          return;
        }
        // The shell keeps its folder, so where one command ended is where the next starts.
        cwd = text(fields(fields(event.extras).metadata).working_dir) ?? cwd;
        run.root ??= cwd;
        // Early releases gave no `cause`. Nor does an error about a call that was never made.
        const uncaused = event.observation === latest?.tool ? latest?.id : undefined;
        const call = run.waiting(label(event.cause ?? uncaused));
        if (call && event.observation !== 'null') run.answer(call, resultOf(call, event));
        else if (event.observation === 'error') run.say('system', contentText(event.content));
      },
      end: () => run.end(),
    };
  },
};

function readAction(run: Run, tool: string, event: Fields, cwd?: string): Call | undefined {
  const { thought, ...input } = fields(event.args);
  run.say('assistant', text(thought));
  if (CALLS.has(tool)) {
    const command = shellCommand(tool, input);
    const call = { id: label(event.id) || tool, tool, input, command, cwd };
    run.call(call);
    return call;
  }

  const content = text(input.content) ?? text(input.final_thought);
  if (tool === 'message' && event.source === 'user') {
    run.task ??= content;
    run.root ??= /^<uploaded_files>\s*(\/[^\n<]+)/.exec(content ?? '')?.[1]?.trim();
    run.say('user', content);
  } else {
    run.say(tool === 'system' ? 'system' : 'assistant', content);
  }
  return undefined;
}

function resultOf(call: Call, { observation, content, extras }: Fields): Result {
  const output = contentText(content);
  if (observation === 'user_rejected') return { output, outcome: 'refused' };
  if (observation === 'error') return { output, outcome: 'failed' };
  const { metadata, exit_code, error } = fields(extras);
  if (call.tool === 'run') return withExitCode(output, fields(metadata).exit_code ?? exit_code);
  if (output.startsWith('ERROR:') || error === true) return { output, outcome: 'failed' };
  return call.tool === 'run_ipython' ? { output } : { output, outcome: 'ok' };
}
