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

    const recorded = replay.toolCall(call);
    const forbidden = recorded ? undefined : plan.forbid(call);
    async function* recallOrRun() {
      const ending = await recorded;
      const why = ending ? undefined : await (forbidden ?? plan.forbid(call));
      if (why !== undefined) {
        const error = Object.assign(new Error(why), { expected: true });
        plan.finishToolCall(call, { error });
        throw error;
      }
      if (!ending) yield* live().outputs;
      else if ('error' in ending) throw ending.error;
      else yield ending.output;
    }

    // The SDK tells a tool that streams by what `execute` returns at once, so we must return the same.
    const { streams, outputs } =
      (recorded ?? forbidden)
        ? { streams: kindOf(execute) === 'AsyncGeneratorFunction', outputs: recallOrRun() }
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
