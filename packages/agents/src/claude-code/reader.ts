import { typedByPerson } from '@hardwon/error-patterns';
import { contentText, fields, label, isFields, list, text, time, type Fields } from '../json/loose';
import { sessionCallIds } from '../run/ids';
import { Run, type Sink } from '../run/run';
import type { Format } from '../formats/format';
import { commandOf, resultOf } from './tools';
import { withSavedOutput } from './saved-output';

const LOCAL_OUTPUT = /^\s*<local-command-/;

/** Sub-agents that run side by side in one file number a handful; older threads are finished. */
const MOST_THREADS = 64;

interface Thread {
  run: Run;
  nameCall?: ReturnType<typeof sessionCallIds>;
  /** It is the task if the model answers it. Claude Code answers some itself, such as `/clear`. */
  slashCommand?: string | undefined;
}

/**
 * Session logs, and the output of `claude -p --output-format stream-json`. `progress` lines repeat
 * a part of what a sub-agent's own file holds whole, and are passed over.
 */
export const format: Format = {
  lists: [],
  recognises: isTurn,
  open(sink) {
    const threads = new Map<string, Thread>();
    let session_id: string | undefined;
    let cwd: string | undefined;
    return {
      read(step) {
        cwd = text(step.cwd) ?? cwd;
        if (!isTurn(step)) return;
        session_id = text(step.sessionId) ?? text(step.session_id) ?? session_id;
        const thread = findThread(threads, sink, session_id, threadName(step));
        thread.run.root ??= cwd;
        readTurn(thread, step, cwd, sink.file);
      },
      end() {
        for (const { run } of threads.values()) run.end();
      },
    };
  },
};

function isTurn(step: Fields): boolean {
  return (step.type === 'user' || step.type === 'assistant') && isFields(step.message);
}

function threadName(step: Fields): string {
  const fallback = step.isSidechain === true ? 'sidechain' : 'main';
  return text(step.agentId) ?? text(step.parent_tool_use_id) ?? fallback;
}

function findThread(
  threads: Map<string, Thread>,
  sink: Sink,
  plan_id: string | undefined,
  name: string,
): Thread {
  const key = `${plan_id} ${name}`;
  const thread = threads.get(key) ?? {
    run: new Run(sink, { source: 'claude-code', plan_id, thread: name, live: true }),
    nameCall: plan_id === undefined ? undefined : sessionCallIds(plan_id),
  };
  threads.delete(key);
  threads.set(key, thread);
  for (const [oldestKey, oldest] of threads) {
    if (threads.size <= MOST_THREADS) break;
    oldest.run.end();
    threads.delete(oldestKey);
  }
  return thread;
}

function readTurn(thread: Thread, step: Fields, cwd: string | undefined, log: string): void {
  const { run, nameCall } = thread;
  const at = time(step.timestamp);
  run.advance(at);
  if (step.type === 'assistant') run.task ??= thread.slashCommand;
  const { content } = fields(step.message);
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : list(content);

  for (const block of blocks.map(fields)) {
    if (block.type === 'tool_use') {
      const [id, tool, { input }] = [text(block.id), text(block.name), block];
      if (id === undefined || tool === undefined) continue;
      const command = commandOf(tool, input);
      run.call({ id, action_id: nameCall?.(id, at), tool, input, command, cwd });
    } else if (block.type === 'tool_result') {
      const call = run.waiting(label(block.tool_use_id));
      if (!call) continue;
      const is_interrupt = fields(step.toolUseResult).interrupted === true;
      const content = withSavedOutput(block.content, log);
      const result = { content, is_error: block.is_error === true, is_interrupt };
      run.answer(call, resultOf(call.tool, call.input, result));
    } else if (step.type === 'assistant') {
      run.say('assistant', text(block.text) ?? text(block.thinking));
    } else {
      const words = contentText([block]);
      const typed = block.type === 'text' && !step.isMeta && !step.isCompactSummary;
      const command = typed ? slashCommand(words) : undefined;
      if (command !== undefined) thread.slashCommand = command;
      else if (LOCAL_OUTPUT.test(words)) thread.slashCommand = undefined;
      const automatic = command === undefined && (!typed || typedByPerson(words) === '');
      run.prompt(command ?? words, { automatic, may_be_task: command === undefined });
    }
  }
}

/** The command as it was typed, if the message is the record of one. */
function slashCommand(words: string): string | undefined {
  if (!/^\s*<command-(?:name|message)>/.test(words)) return undefined;
  const [name, args] = ['name', 'args'].map((part) =>
    words.split(`<command-${part}>`)[1]?.split(`</command-${part}>`)[0]?.trim(),
  );
  return name && `/${name.replace(/^\//, '')} ${args ?? ''}`.trim();
}
