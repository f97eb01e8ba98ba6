import type { FitOptions } from '@hardwon/context-strategies';
import type { Loop } from '@hardwon/loop';
import * as z from 'zod';
import type { ToolRequest } from '../plan/conversation';
import { fieldsOf } from '../plan/json';
import {
  checkArguments,
  planOptionsSchema,
  withHandle,
  type PlanHandle,
  type PlanOptions,
} from '../plan/options';
import { fitsSchema } from '../plan/tool-schema';
import { WatchedPlan } from '../plan/watched-plan';
import { Replay } from '../replay/replay';
import { dialect, toReply } from './dialect';
import type { LanguageModel } from './sdk';
import { wrapModel } from './wrap-model';
import { wrapTool } from './wrap-tool';

interface Options<Model, Tools> extends PlanOptions {
  model: Model;
  tools?: Tools;
  /**
   * True answers from the plan's record wherever it can, and false never does. By default, only a
   * run that was corrected or never finished is replayed.
   */
  replay?: boolean;
  /** Fits each prompt, with its guidance, to this budget. The record keeps the whole conversation. */
  fit?: FitOptions;
}

const optionsSchema = planOptionsSchema
  .extend({
    model: z.custom(
      (model) => ['v3', 'v4'].includes(String(fieldsOf(model).specificationVersion)),
      "must be a model object of AI SDK 6 or 7. For an id, pass gateway('provider/model')",
    ),
    tools: z.record(z.string(), z.unknown()).optional(),
    replay: z.boolean().optional(),
    fit: z
      .strictObject({
        max_tokens: z.int().min(1),
        reserved_tokens: z.int().min(0).optional(),
        counter: z.unknown().optional(),
      })
      .optional(),
  })
  .refine(({ replay, plan_id }) => !replay || plan_id !== undefined, {
    path: ['plan_id'],
    error: 'is required with replay: true',
  });

/**
 * The `model` and `tools` for one run of `generateText`, `streamText` or a `ToolLoopAgent`: they
 * record the run as a plan, learn from its failures and add guidance to its prompts. In a rerun,
 * they replay the steps that stand, and go live at the first that doesn't.
 */
export function withHardwon<
  Model extends LanguageModel,
  Tools extends Record<string, object> = Record<string, never>,
>(
  loop: Loop,
  options: Options<Model, Tools>,
): PlanHandle & { model: Pick<Model, keyof LanguageModel>; tools: Tools } {
  checkArguments(loop, options, optionsSchema);
  const { model, tools = {}, replay, fit } = options;
  const byName = new Map(Object.entries<object>(tools));
  const accepts = async ({ tool, input }: ToolRequest) => {
    const offered = run.plan.tools as { name: string }[] | undefined;
    if (!byName.has(tool)) return offered?.some(({ name }) => name === tool) ?? false;
    // The SDK reads no arguments as an empty object.
    return fitsSchema(fieldsOf(byName.get(tool)).inputSchema, input || {});
  };
  const endsRun = (tool: string) => byName.has(tool) && !fieldsOf(byName.get(tool)).execute;
  const start = () =>
    new Replay(new WatchedPlan(loop, dialect, options), { replay, toReply, accepts, endsRun });
  let run = start();

  const current = () => run;
  const wrapped = [...byName].map(([name, tool]) => [name, tool && wrapTool(name, tool, current)]);
  return withHandle(
    {
      model: wrapModel(model, { current, restart: () => (run = start()), fit }) as Model,
      tools: Object.fromEntries(wrapped) as Tools,
    },
    () => run.plan,
  );
}
