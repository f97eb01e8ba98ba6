import type { Format } from '../formats/format';
import {
  contentText,
  fields,
  integer,
  isFields,
  label,
  list,
  text,
  type Fields,
} from '../json/loose';
import type { Call, Result } from '../run/call';
import { ContentId } from '../run/content-id';
import { Run } from '../run/run';

/** The output of `codex exec --json`. It has no prompt and no times, and numbers its items anew in each run. */
export const execEvents: Format = {
  lists: [],
  recognises: (step) =>
    step.type === 'thread.started' || (step.type === 'item.completed' && isFields(step.item)),
  open(sink) {
    let run: Run | undefined;
    let content = new ContentId();
    return {
      read(step) {
        if (step.type === 'thread.started' || !run) {
          run?.end();
          content = new ContentId();
          const plan_id = text(step.thread_id);
          run = new Run(sink, { source: 'codex', plan_id, live: true });
        }
        content.add(step);
        if (step.type !== 'item.completed') return;
        const item = fields(step.item);
        const ended = toCall(item);
        if (!ended) return run.say('assistant', text(item.text));
        const call = { id: label(item.id), action_id: content.read(), ...ended.call };
        run.call(call);
        run.answer(call, ended.result);
      },
      end: () => run?.end(),
    };
  },
};

function toCall(item: Fields): { call: Omit<Call, 'id'>; result: Result } | undefined {
  const outcome =
    item.status === 'declined' ? 'refused' : item.status === 'failed' ? 'failed' : 'ok';
  if (item.type === 'command_execution') {
    const command = withoutShell(label(item.command));
    const exit_code = outcome === 'refused' ? undefined : integer(item.exit_code);
    const output = contentText(item.aggregated_output);
    return {
      call: { tool: 'shell', input: { command }, command },
      result: exit_code === undefined ? { output, outcome } : { output, exit_code },
    };
  }
  if (item.type === 'file_change') {
    // Only the paths are given. As a patch's headers, they count as edits like any other.
    const headers = list(item.changes)
      .map(fields)
      .map(({ kind, path }) => `*** ${HEADERS[label(kind)] ?? 'Update'} File: ${label(path)}`);
    const input = ['*** Begin Patch', ...headers, '*** End Patch'].join('\n');
    return { call: { tool: 'apply_patch', input }, result: { output: '', outcome } };
  }
  if (item.type !== 'mcp_tool_call') return undefined;
  const output = contentText(fields(item.error).message ?? fields(item.result).content);
  const tool = `mcp__${label(item.server)}__${label(item.tool)}`;
  return { call: { tool, input: item.arguments }, result: { output, outcome } };
}

const HEADERS: Record<string, string> = { add: 'Add', delete: 'Delete' };

/** The script in `/bin/bash -lc '…'`, which Codex writes as one word, in pieces that are quoted in turn. */
function withoutShell(line: string): string {
  const script = /^(?:\S*\/)?(?:ba|z|da)?sh -l?c ([^]+)$/.exec(line)?.[1];
  if (script === undefined) return line;
  return script.replace(
    /'([^']*)'|"((?:[^"\\]|\\[^])*)"/g,
    (_, single?: string, double?: string) => single ?? double?.replace(/\\([$`"\\])/g, '$1') ?? '',
  );
}
