import { ValidationError } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import { withHandle, type PlanHandle, type PlanOptions } from '../plan/options';
import { Replay } from '../plan/replay';
import { WatchedPlan } from '../plan/watched-plan';
import { dialect } from './dialect';
import type { LanguageModel } from './sdk';
import { wrapModel } from './wrap-model';
import { wrapTool } from './wrap-tool';

/**
 * The `model` and `tools` for one run of `generateText`, `streamText` or a `ToolLoopAgent`: they
 * record the run as a plan, learn from its failures and add guidance to its prompts. Given the id
 * of a plan that has run, they replay the steps that stand, and go live at the first that doesn't.
 */
export function withHardwon<
  Model extends LanguageModel,
  Tools extends Record<string, object> = Record<string, never>,
>(
  loop: Loop,
  options: PlanOptions & { model: Model; tools?: Tools },
): PlanHandle & { model: Pick<Model, keyof LanguageModel>; tools: Tools } {
  const plan = new WatchedPlan(loop, dialect, options);
  const { model, tools = {}, plan_id } = options;
  if (model?.specificationVersion !== 'v3') {
    throw new ValidationError(
      'model',
      "must be a model object of AI SDK 6 (specification v3). For an id, pass gateway('provider/model')",
    );
  }

  const replay = new Replay(plan, plan_id === undefined);
  const wrapped = Object.entries<object>(tools).map(([name, tool]) => [
    name,
    tool && wrapTool(name, tool, plan, replay),
  ]);
  return withHandle(
    { model: wrapModel(model, plan, replay) as Model, tools: Object.fromEntries(wrapped) as Tools },
    plan,
  );
}
