import type { Result } from '../plan/conversation';
import { fieldsOf, kindOf } from '../plan/json';
import type { Execute, ExecutionOptions } from './sdk';
import type { Run } from './wrap-model';

/** The same tool, with an `execute` that is recorded, or answered from the record. */
export function wrapTool(name: string, tool: object, current: () => Run): object {
  const { execute } = tool as { execute?: Execute };
  if (typeof execute !== 'function') return tool;

  const run = (input: unknown, options: ExecutionOptions): unknown => {
    const replay = current();
    const { plan } = replay;
    const request = { call_id: options.toolCallId, tool: name, input };
    const call = plan.calls.startToolCall(request, options.messages?.length);

    async function* record(outputs: AsyncIterable<unknown>) {
      let output: unknown;
      try {
        for await (output of outputs) yield output;
      } catch (error) {
        plan.finishToolCall(call, options.abortSignal?.aborted ? { aborted: true } : { error });
        throw error;
      }
      plan.finishToolCall(call, { output });
    }

    const live = () => {
      const result = rejectIfThrows(() => execute.call(tool, input, options));
      return { streams: isAsyncIterable(result), outputs: record(toOutputs(result)) };
    };

    async function* recallOrRun(recorded: Result | Promise<Result | undefined>) {
      const ending = await recorded;
      if (!ending) yield* live().outputs;
      else if ('error' in ending) throw ending.error;
      else yield ending.output;
    }

    // The SDK tells a tool that streams by what `execute` returns at once, so we must return the same.
    const recorded = replay.toolCall(call);
    const { streams, outputs } = recorded
      ? { streams: kindOf(execute) === 'AsyncGeneratorFunction', outputs: recallOrRun(recorded) }
      : live();
    return streams ? outputs : lastOf(outputs);
  };
  return { ...tool, execute: run };
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return Symbol.asyncIterator in fieldsOf(value);
}

function rejectIfThrows(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- as the tool threw it
    return Promise.reject(error);
  }
}

async function* toOutputs(result: unknown): AsyncIterable<unknown> {
  if (isAsyncIterable(result)) yield* result;
  else yield await result;
}

async function lastOf(outputs: AsyncIterable<unknown>): Promise<unknown> {
  let last: unknown;
  for await (const output of outputs) last = output;
  return last;
}
