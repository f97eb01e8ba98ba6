/** `tsc` checks here that the wrapper takes and gives AI SDK 7's types. */
import { createLoop } from '@hardwon/integrations';
import { withHardwon } from '@hardwon/integrations/ai-sdk';
import { generateText, tool } from 'ai7';
import { MockLanguageModelV4 } from 'ai7/test';
import * as z from 'zod';

export async function firstRegion(): Promise<string | undefined> {
  const tools = {
    deploy: tool({ inputSchema: z.object({ region: z.string() }), execute: () => 'ok' }),
  };
  const plan = withHardwon(createLoop(), { model: new MockLanguageModelV4(), tools });
  return (await generateText({ ...plan, prompt: '' })).staticToolCalls[0]?.input.region;
}
