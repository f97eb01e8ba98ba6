import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Format, Reader } from '../formats/format';
import { fields, label, list, text, time, type Fields } from '../json/loose';
import { sessionCallId } from '../run/ids';
import { Run, type Sink } from '../run/run';
import { callOf, resultOf, unwrap } from './tools';

/** Context that Gemini sends in the user's name. */
const NOT_TYPED = /^\s*<[a-z]+_\w+>/;

/** A session's log of lines, or the one document that earlier releases wrote. */
export const format: Format = {
  lists: ['messages'],
  texts: ['sessionId', 'projectHash'],
  recognises: (step) => isHeader(step) || step.type === 'gemini',
  open: (sink, header) => new Chat(sink, header),
};

const isHeader = (step: Fields) => 'sessionId' in step && 'projectHash' in step;

/** @param folder is Gemini's own for a project. */
export function readProjectRoot(folder: string): string | undefined {
  const note = join(folder, '.project_root');
  return existsSync(note) ? text(readFileSync(note, 'utf8').trim()) : undefined;
}

class Chat implements Reader {
  #run: Run | undefined;
  #session_id: string | undefined;
  /** The ids of messages and calls. A message is written again whenever it changes. */
  readonly #seen = new Set<string>();

  constructor(
    private readonly sink: Sink,
    header: Fields,
  ) {
    if (isHeader(header)) this.#run = this.#start(header);
  }

  read(step: Fields): void {
    const run = (this.#run ??= this.#start(step));
    run.advance(time(step.timestamp ?? step.startTime));
    const parts = typeof step.content === 'string' ? [{ text: step.content }] : list(step.content);
    const words = unwrap(parts.flatMap((part) => text(fields(part).text) ?? []).join('\n'));
    if (words !== '' && this.#isNew(step.id ?? words)) {
      if (step.type === 'user') run.prompt(words, { automatic: NOT_TYPED.test(words) });
      else if (step.type === 'gemini') run.say('assistant', words);
    }
    for (const call of list(step.toolCalls)) this.#readCall(run, fields(call));
  }

  end(): void {
    this.#run?.end();
  }

  /** A session's log is `PROJECT/chats/NAME`, and a sub-agent's is `PROJECT/chats/SESSION/NAME`. */
  #start({ sessionId, kind }: Fields): Run {
    const folder = dirname(resolve(this.sink.file));
    const nested = kind === 'subagent' && basename(dirname(folder)) === 'chats';
    const own = (this.#session_id = text(sessionId));
    const names = nested ? { plan_id: basename(folder), thread: own } : { plan_id: own };
    const run = new Run(this.sink, { ...names, source: 'gemini', live: true });
    run.root = readProjectRoot(join(folder, nested ? '../..' : '..'));
    return run;
  }

  #readCall(run: Run, { id: given, name, args, status, result }: Fields): void {
    const [id, tool] = [text(given), text(name)];
    if (id === undefined || tool === undefined) return;
    const action_id = this.#session_id && sessionCallId(this.#session_id, id);
    if (this.#isNew(id)) run.call({ id, action_id, ...callOf(tool, args, run.root) });

    const call = run.waiting(id);
    if (!call || !['success', 'error', 'cancelled'].includes(label(status))) return;
    const responses = list(result).map((part) => fields(fields(part).functionResponse));
    const { output, error } = fields(
      (responses.find((one) => one.id === id) ?? responses[0])?.response,
    );
    const read = resultOf(tool, label(output), text(error));
    run.answer(call, status === 'cancelled' ? { output: read.output, outcome: 'refused' } : read);
  }

  #isNew(id: unknown): boolean {
    return !this.#seen.has(label(id)) && Boolean(this.#seen.add(label(id)));
  }
}
