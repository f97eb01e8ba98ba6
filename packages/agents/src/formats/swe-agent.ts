import { contentText, fields, list, text, unpack } from '../json/loose';
import type { Call } from '../run/call';
import { Run } from '../run/run';
import type { Format } from './format';

/** SWE-agent's own tools, which are typed like commands but that no shell has. */
const OWN_TOOLS = new Set([
  ...['open', 'goto', 'scroll_up', 'scroll_down', 'set_cursors', 'filemap'],
  ...['create', 'edit', 'insert', 'append', 'str_replace_editor'],
  ...['find_file', 'search_dir', 'search_file', 'submit', 'skip'],
  ...['exit_cost', 'exit_context', 'exit_error', 'exit_format', 'exit_forfeit'],
]);

const TOOL_FAILED =
  /^\s*(?:Your proposed edit has introduced new syntax error|No replacement was performed|(?:Error: )?(?:File|Directory|The path) \S+ (?:not found|does not exist))/;

/** It records no exit codes: a command's outcome is judged from its output. */
export const sweAgent: Format = {
  lists: ['trajectory'],
  recognises: (step) => typeof step.action === 'string' && 'observation' in step && !('id' in step),
  open(sink, header) {
    const run = new Run(sink, { source: 'swe-agent' });
    for (const { role, content, is_demo } of list(header.history).map(fields)) {
      if (is_demo) continue;
      if (role !== 'system' && role !== 'user') break;
      if (role === 'user') run.task = text(contentText(content));
      run.say(role, contentText(content));
    }

    return {
      read(step) {
        const cwd = text(fields(unpack(step.state)).working_dir);
        run.root ??= cwd;
        run.say('assistant', text(step.thought) ?? text(step.response));
        const line = text(step.action)?.trim();
        if (line === undefined) return;

        const [name = ''] = line.split(/\s/, 1);
        const call: Call = OWN_TOOLS.has(name)
          ? { id: name, tool: name, input: { arguments: line.slice(name.length).trim() }, cwd }
          : { id: 'bash', tool: 'bash', input: { command: line }, command: line, cwd };
        const output = contentText(step.observation);
        run.call(call);
        if (call.command) run.answer(call, { output });
        else run.answer(call, { output, outcome: TOOL_FAILED.test(output) ? 'failed' : 'ok' });
      },
      end: () => run.end(),
    };
  },
};
