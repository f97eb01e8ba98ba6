import type { Loop } from '@hardwon/loop';
import { fieldsOf } from '../plan/json';
import { checkArguments, type PlanOptions } from '../plan/options';
import { WatchedPlan } from '../plan/watched-plan';
import { dialect, toReply } from './dialect';
import { findHandler } from './handler';

/** The slice of `createAgent`'s request that we use. */
interface ModelRequest {
  messages: unknown[];
  systemMessage?: { text: string };
  tools?: unknown;
  runtime?: { context?: unknown; configurable?: unknown };
}

interface Middleware {
  name: string;
  wrapModelCall<Request extends ModelRequest, Response>(
    request: Request,
    handler: (request: Request) => Response | Promise<Response>,
  ): Promise<Response>;
}

/** A request doesn't hold its run's callbacks. The import is late, so that `guide` needs no SDK. */
async function runningConfig(): Promise<object> {
  // Bundlers let a module be missing only inside `try`.
  try {
    return (await import('@langchain/core/runnables')).ensureConfig();
  } catch {
    return {};
  }
}

/**
 * Middleware for `createAgent` that adds guidance. A run that was given `withHardwon`'s config is
 * recorded by that. Any other is recorded here, with its `thread_id` as the plan's id and the
 * `user_id` of its context or `configurable`.
 *
 * It doesn't wrap tool calls, since that would make LangChain end the run at a tool's first error.
 */
export function hardwonMiddleware(loop: Loop, options: PlanOptions = {}): Middleware {
  checkArguments(loop, options);
  /** A run goes on from each reply that asked for tools. */
  const runs = new WeakMap<object, WatchedPlan<unknown>>();

  function findRun({ messages, runtime }: ModelRequest): WatchedPlan<unknown> {
    const last = messages.findLast((message) => fieldsOf(message).type !== 'tool');
    const given = { ...fieldsOf(runtime?.configurable), ...fieldsOf(runtime?.context) };
    const [plan_id, user_id] = [given.thread_id, given.user_id].map((id) =>
      typeof id === 'string' || typeof id === 'number' ? String(id) : undefined,
    );
    return (
      runs.get(fieldsOf(last)) ?? new WatchedPlan(loop, dialect, { plan_id, user_id, ...options })
    );
  }

  return {
    name: 'hardwon',
    async wrapModelCall(request, handler) {
      const { messages, systemMessage, tools } = request;
      const recorder = findHandler(await runningConfig());
      if (recorder) return handler({ ...request, messages: await recorder.guide(messages, tools) });

      const plan = findRun(request);
      plan.tools = tools;
      const guided = await plan.guide(messages);
      const call = await plan.startModelCall(
        systemMessage?.text ? [systemMessage, ...messages] : messages,
      );
      try {
        const response = await handler({ ...request, messages: guided });
        // With a response format, the reply is one of several messages.
        const { messages: [message] = [response] } = fieldsOf(response) as { messages?: unknown[] };
        const reply = toReply({ text: fieldsOf(message).text as string | undefined, message });
        if (call) plan.finishModelCall(call, reply);
        if (reply.requests.length > 0) runs.set(fieldsOf(message), plan);
        return response;
      } catch (error) {
        if (call) plan.failModelCall(call, error);
        throw error;
      }
    },
  };
}
