import { randomUUID } from 'node:crypto';
import {
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
  setTraceProcessors,
  setTracingDisabled,
} from '@openai/agents';
import { textsOf, type Script } from './script';

// Removes the exporter, so that no trace leaves the machine.
setTraceProcessors([]);
setTracingDisabled(false);

type Client = ConstructorParameters<typeof OpenAIResponsesModel>[0];
interface Item {
  type?: string;
  role?: string;
  content?: unknown;
  output?: unknown;
}

/** One of the SDK's own model classes, which make the spans, on a client that only runs a script. */
export function scriptedModel(script: Script, api: 'responses' | 'chat' = 'responses') {
  const prompts: Item[][] = [];
  const answer = (items: Item[]) => {
    prompts.push(structuredClone(items));
    const move = script({
      said: items.filter(({ role }) => role === 'user').flatMap(({ content }) => textsOf(content)),
      results: items
        .filter(({ role, type }) => role === 'tool' || type === 'function_call_output')
        .flatMap(({ output, content }) => textsOf(output ?? content)),
    });
    if (typeof move === 'string') return { text: move, calls: [] };
    return {
      calls: move.map(({ tool, input }) => ({ name: tool, arguments: JSON.stringify(input) })),
    };
  };

  async function respond(body: { instructions?: string; input: Item[]; stream?: boolean }) {
    const { text, calls } = answer([{ role: 'system', content: body.instructions }, ...body.input]);
    const message = {
      type: 'message',
      role: 'assistant',
      content: [{ type: 'output_text', text }],
    };
    const items = calls.map((call) => ({ type: 'function_call', call_id: randomUUID(), ...call }));
    const output = (text ? [message] : items).map((item) => ({
      ...item,
      id: randomUUID(),
      status: 'completed',
    }));
    const response = { id: randomUUID(), status: 'completed', output };
    async function* events() {
      yield { type: 'response.created', response };
      yield { type: 'response.completed', response };
    }
    return body.stream ? events() : response;
  }

  async function complete({ messages }: { messages: Item[] }) {
    const { text = null, calls } = answer(messages);
    const tool_calls = calls.map((call) => ({
      id: randomUUID(),
      type: 'function',
      function: call,
    }));
    return {
      id: randomUUID(),
      choices: [{ message: { role: 'assistant', content: text, tool_calls } }],
    };
  }

  const client = { responses: { create: respond }, chat: { completions: { create: complete } } };
  const Model = api === 'chat' ? OpenAIChatCompletionsModel : OpenAIResponsesModel;
  return { model: new Model(client as unknown as Client, 'scripted'), prompts };
}
