import { fitMessages, type FitOptions } from '@hardwon/context-strategies';
import { startTiming } from '../plan/telemetry';
import type { Replay } from '../replay/replay';
import { toReply } from './dialect';
import type { CallOptions, Generated, LanguageModel, PromptMessage } from './sdk';
import { toStream, watchStream } from './stream-parts';

export type Run = Replay<PromptMessage, Generated>;

interface Settings {
  current: () => Run;
  /** After a replay has stopped, the next use of the wrapper starts from the record again. */
  restart: () => void;
  fit: FitOptions | undefined;
}

/** The share of a budget that is kept free for notes, and the most that this comes to. */
const GUIDANCE_SHARE = 0.1;
const GUIDANCE_TOKENS = 1000;

export function wrapModel(
  model: LanguageModel,
  { current, restart, fit }: Settings,
): LanguageModel {
  /** Notes are added after the trim, which would take one for the user's latest turn. */
  async function prepare({ plan }: Run, prompt: PromptMessage[]): Promise<PromptMessage[]> {
    if (!fit) return plan.guide(prompt);
    const { max_tokens, reserved_tokens = 0 } = fit;
    const room = Math.min(
      Math.floor((max_tokens - reserved_tokens) * GUIDANCE_SHARE),
      GUIDANCE_TOKENS,
    );
    const { messages } = await fitMessages(prompt, {
      ...fit,
      reserved_tokens: reserved_tokens + room,
    });
    const guided = await plan.guide(messages);
    return guided.length === messages.length ? guided : (await fitMessages(guided, fit)).messages;
  }

  /** What the record answers, or else what is needed to ask the model and to record how it went. */
  async function begin(options: CallOptions) {
    const run = current();
    const { plan } = run;
    plan.tools = options.tools;
    const { call, output } = await run.modelCall(options.prompt).catch((error: unknown) => {
      restart();
      throw error;
    });
    if (output) return { output };

    const prompt = await prepare(run, options.prompt);
    if (call) call.timing = startTiming();
    const fail = (error: unknown) => call && plan.failModelCall(call, error);
    const finish = (generated: Generated) => {
      // Headers and raw bodies stay out of the store.
      const { request, response, warnings, ...kept } = generated;
      if (kept.finishReason?.unified === 'error') return fail('The reply ended in an error.');
      const reply = toReply(generated);
      run.noteReply(reply);
      const { id, modelId } = response ?? {};
      if (call) plan.finishModelCall(call, reply, { ...kept, response: { id, modelId } });
    };
    const ask = async <Answer>(how: (options: CallOptions) => PromiseLike<Answer>) => {
      try {
        return await how({ ...options, prompt });
      } catch (error) {
        fail(error);
        throw error;
      }
    };
    return { ask, finish, fail };
  }

  return {
    specificationVersion: model.specificationVersion,
    provider: model.provider,
    modelId: model.modelId,
    get supportedUrls() {
      return model.supportedUrls;
    },

    async doGenerate(options) {
      const { output, ask, finish } = await begin(options);
      if (output) return { ...output, warnings: [] };
      const generated = await ask((guided) => model.doGenerate(guided));
      finish(generated);
      return generated;
    },

    async doStream(options) {
      const { output, ask, finish, fail } = await begin(options);
      if (output) return { stream: toStream(output) };
      const { stream, ...rest } = await ask((guided) => model.doStream(guided));
      return { ...rest, stream: watchStream(stream, { finish, fail }) };
    },
  };
}
