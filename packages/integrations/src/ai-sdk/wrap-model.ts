import type { Replay } from '../plan/replay';
import type { ModelCall } from '../plan/call-tree';
import type { WatchedPlan } from '../plan/watched-plan';
import { toReply } from './dialect';
import type { CallOptions, Generated, LanguageModel, Part, PromptMessage } from './sdk';
import { ReplyBuilder, toStream } from './stream-parts';

export function wrapModel(
  model: LanguageModel,
  plan: WatchedPlan<PromptMessage>,
  replay: Replay<PromptMessage>,
): LanguageModel {
  const guided = async (options: CallOptions) => ({
    ...options,
    prompt: await plan.guide(options.prompt),
  });

  const record = async (call: ModelCall | undefined, generated: Generated) => {
    if (!call || generated.finishReason?.unified === 'error') return;
    // Headers and raw bodies stay out of the store.
    const { content, finishReason, usage, providerMetadata, response } = generated;
    await plan.finishModelCall(call, toReply(generated), {
      content,
      finishReason,
      usage,
      providerMetadata,
      response: { id: response?.id, modelId: response?.modelId },
    });
  };

  return {
    specificationVersion: model.specificationVersion,
    provider: model.provider,
    modelId: model.modelId,
    get supportedUrls() {
      return model.supportedUrls;
    },

    async doGenerate(options) {
      const call = await plan.startModelCall(options.prompt);
      const recorded = await replay.modelCall(call, toReply);
      if (recorded) return { ...recorded, warnings: [] };

      const generated = await model.doGenerate(await guided(options));
      await record(call, generated);
      return generated;
    },

    async doStream(options) {
      const call = await plan.startModelCall(options.prompt);
      const recorded = await replay.modelCall(call, toReply);
      if (recorded) return { stream: toStream(recorded) };

      const { stream, ...rest } = await model.doStream(await guided(options));
      const builder = new ReplyBuilder();
      const recorder = new TransformStream<Part, Part>({
        // Only the last part waits for the store.
        async transform(part, controller) {
          const generated = builder.add(part);
          if (generated) await record(call, generated);
          controller.enqueue(part);
        },
      });
      return { ...rest, stream: stream.pipeThrough(recorder) };
    },
  };
}
