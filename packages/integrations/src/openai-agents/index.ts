import { setImmediate } from 'node:timers/promises';
import { HardwonError } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { addTraceProcessor, getCurrentSpan } from '@openai/agents';
import { checkArguments, withHandle, type PlanHandle, type PlanOptions } from '../plan/options';
import { WatchedPlan } from '../plan/watched-plan';
import { dialect } from './dialect';
import { PlanProcessor } from './processor';

type InputFilter = <ModelData extends { input: unknown[]; instructions?: string }>(args: {
  modelData: ModelData;
  agent?: { tools?: unknown };
}) => Promise<ModelData>;

const TRACING_IS_OFF =
  'Tracing is off, so this run is guided but not recorded. To trace without exporting anything, call setTracingDisabled(false) and setTraceProcessors([]).';

/** The SDK's processors are global and can't be removed one by one, so all plans share this one. */
const processor = new PlanProcessor();

/** A span that has ended may still be on its way through the processors before ours. */
const spansDelivered = () => setImmediate();

/**
 * The options for one `run`: they record it as a plan, learn from its failures and add guidance to
 * the model's input. The first model call adds a tracing processor beside those that are there.
 */
export function withHardwon(
  loop: Loop,
  options: PlanOptions = {},
): PlanHandle & { callModelInputFilter: InputFilter } {
  checkArguments(loop, options);
  const plan = new WatchedPlan(loop, dialect, options);
  let has_warned = false;

  const callModelInputFilter: InputFilter = async ({ modelData, agent }) => {
    const span = getCurrentSpan();
    await spansDelivered();
    plan.tools = agent?.tools;
    const { input, instructions } = modelData;
    if (span?.toJSON()) {
      if (!processor.is_added) addTraceProcessor(processor);
      processor.is_added = true;
      const system = instructions ? [{ role: 'system', content: instructions }] : [];
      processor.watch(span.spanId, plan, await plan.startModelCall([...system, ...input]));
    } else if (!has_warned) {
      has_warned = true;
      plan.store.report(new HardwonError('tracing_disabled', TRACING_IS_OFF));
    }
    return { ...modelData, input: await plan.guide(input) };
  };

  return withHandle({ callModelInputFilter }, () => ({
    plan_id: plan.plan_id,
    flush: () => spansDelivered().then(() => plan.flush()),
  }));
}
