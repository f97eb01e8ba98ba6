import { ValidationError } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { checkArguments, withHandle, type PlanHandle, type PlanOptions } from '../plan/options';
import { WatchedPlan } from '../plan/watched-plan';
import { dialect } from './dialect';
import { findHandler, PlanHandler } from './handler';

export { hardwonMiddleware } from './middleware';

/** LangChain knows a handler by its methods, each of which is optional. */
interface CallbackHandler {
  name: string;
  handleToolEnd(output: unknown, run_id: string): unknown;
}

/**
 * The config for one `invoke` or `stream`: its callback handler records the run as a plan, and
 * learns from its failures.
 */
export function withHardwon(
  loop: Loop,
  options: PlanOptions = {},
): PlanHandle & { callbacks: CallbackHandler[] } {
  checkArguments(loop, options);
  const plan = new WatchedPlan(loop, dialect, options);
  return withHandle({ callbacks: [new PlanHandler(plan)] }, () => plan);
}

/**
 * The messages to send to a model, with guidance in them, which a callback handler can't add.
 * In a run without `withHardwon`, they come back as they are.
 *
 * @param config what LangChain passes to the node or runnable that calls the model.
 */
export async function guide<Message>(
  messages: Message[],
  config: object,
): Promise<(Message | { role: 'user'; content: string })[]> {
  if (!Array.isArray(messages)) throw new ValidationError('messages', 'must be a list');
  if (!config) throw new ValidationError('config', "is required: pass the node's second argument");
  const handler = findHandler(config);
  return handler ? ((await handler.guide(messages)) as Message[]) : messages;
}
