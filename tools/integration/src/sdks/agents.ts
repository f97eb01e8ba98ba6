/** The same agent in each SDK, and in each way to run it. `tsc` checks our types against theirs. */
import { randomUUID } from 'node:crypto';
import type { Loop, PlanHandle, PlanOptions } from '@hardwon/integrations';
import { withHardwon as forAiSdk } from '@hardwon/integrations/ai-sdk';
import {
  guide,
  hardwonMiddleware,
  withHardwon as forLangChain,
} from '@hardwon/integrations/langchain';
import { withHardwon as forAgents } from '@hardwon/integrations/openai-agents';
import { tool as langChainTool } from '@langchain/core/tools';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { Agent, run, tool as agentsTool } from '@openai/agents';
import { generateText, stepCountIs, streamText, tool, ToolLoopAgent } from 'ai';
import { createAgent } from 'langchain';
import * as z from 'zod';
import { scriptedModel as aiSdkModel } from './scripted/ai-sdk';
import { scriptedModel as langChainModel } from './scripted/langchain';
import { scriptedModel as agentsModel } from './scripted/openai-agents';
import type { Script } from './scripted/script';

interface Job extends PlanOptions {
  loop: Loop;
  script: Script;
  /** The agent's one tool. Give `job` for another name and schema, and another task. */
  deploy: (input: Record<string, unknown>) => Promise<unknown>;
  job?: typeof RELEASE;
}

type Runner = (job: Job) => Promise<{ text: unknown; prompts: unknown[][]; plan: PlanHandle }>;

export const TASK = 'Ship the site.';
const SYSTEM = 'You are a release engineer.';
const RELEASE = { task: TASK, name: 'deploy', schema: z.object({ region: z.string() }) };

const aiSdk =
  (way: 'generate' | 'stream' | 'agent'): Runner =>
  async ({ loop, script, deploy, job: { task, name, schema } = RELEASE, ...options }) => {
    const { model, prompts } = aiSdkModel(script);
    const tools = { [name]: tool({ inputSchema: schema, execute: deploy }) };
    const plan = forAiSdk(loop, { model, tools, ...options });
    const call = { ...plan, system: SYSTEM, prompt: task, stopWhen: stepCountIs(9) };
    const result = await {
      generate: () => generateText(call),
      stream: () => streamText(call),
      agent: () => new ToolLoopAgent({ ...plan, instructions: SYSTEM }).generate({ prompt: task }),
    }[way]();
    return { text: await result.text, prompts, plan };
  };

const openAiAgents =
  (api: 'responses' | 'chat', stream = false): Runner =>
  async ({ loop, script, deploy, job: { task, name, schema } = RELEASE, ...options }) => {
    const { model, prompts } = agentsModel(script, api);
    const deployTool = agentsTool({
      name,
      description: 'Deploys the site.',
      parameters: schema,
      execute: deploy,
      errorFunction: (_, error) => String(error),
    });
    const agent = new Agent({ name: 'Release', instructions: SYSTEM, model, tools: [deployTool] });
    const plan = forAgents(loop, options);
    if (!stream) return { text: (await run(agent, task, plan)).finalOutput, prompts, plan };
    const result = await run(agent, task, { ...plan, stream });
    await result.completed;
    return { text: result.finalOutput, prompts, plan };
  };

const langGraph =
  (stream: boolean): Runner =>
  async ({ loop, script, deploy, job: { task, name, schema } = RELEASE, ...options }) => {
    const { model, prompts } = langChainModel(script);
    const agent = createReactAgent({
      llm: model,
      tools: [langChainTool(deploy, { name, schema })],
      prompt: ({ messages }, config) =>
        guide([{ role: 'system', content: SYSTEM }, ...messages], config),
    });
    const plan = forLangChain(loop, options);
    const input = { messages: [{ role: 'user', content: task }] };
    const states = stream
      ? await agent.stream(input, { ...plan, streamMode: 'values' })
      : [await agent.invoke(input, plan)];
    let text;
    for await (const { messages } of states) text = messages.at(-1)?.content;
    return { text, prompts, plan };
  };

/** With `withHardwon`'s config beside the middleware, or with the middleware alone. */
const langChain =
  (alone: boolean): Runner =>
  async ({ loop, script, deploy, job: { task, name, schema } = RELEASE, ...options }) => {
    const { model, prompts } = langChainModel(script);
    const { plan_id = randomUUID(), user_id, ...rest } = options;
    const agent = createAgent({
      model,
      systemPrompt: SYSTEM,
      tools: [langChainTool(deploy, { name, schema })],
      middleware: [hardwonMiddleware(loop, rest)],
    });
    const plan = forLangChain(loop, { ...options, plan_id });
    const config = alone ? { configurable: { thread_id: plan_id, user_id } } : plan;
    const { messages } = await agent.invoke(
      { messages: [{ role: 'user', content: task }] },
      config,
    );
    return { text: messages.at(-1)?.content, prompts, plan };
  };

export const AGENTS: Record<string, Runner> = {
  'AI SDK, generateText': aiSdk('generate'),
  'AI SDK, streamText': aiSdk('stream'),
  'AI SDK, ToolLoopAgent': aiSdk('agent'),
  'OpenAI Agents, Responses': openAiAgents('responses'),
  'OpenAI Agents, Responses, streamed': openAiAgents('responses', true),
  'OpenAI Agents, Chat Completions': openAiAgents('chat'),
  'LangGraph, invoke': langGraph(false),
  'LangGraph, stream': langGraph(true),
  'LangChain, createAgent': langChain(false),
  'LangChain, createAgent with middleware alone': langChain(true),
};
