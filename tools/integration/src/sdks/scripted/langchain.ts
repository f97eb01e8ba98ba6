import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { textsOf, type Script } from './script';

export function scriptedModel(script: Script) {
  const prompts: { type: string; content: unknown }[][] = [];

  class ScriptedModel extends BaseChatModel {
    _llmType() {
      return 'scripted';
    }

    override bindTools(tools: unknown[]) {
      assert.ok(tools.length > 0);
      return this;
    }

    async _generate(messages: BaseMessage[]) {
      prompts.push(messages.map(({ type, content }) => ({ type, content })));
      const from = (role: string) =>
        messages.filter(({ type }) => type === role).flatMap(({ content }) => textsOf(content));
      const move = script({ said: from('human'), results: from('tool') });
      const text = typeof move === 'string' ? move : '';
      const tool_calls = (typeof move === 'string' ? [] : move).map(({ tool, input }) => ({
        id: randomUUID(),
        name: tool,
        args: input,
      }));
      return { generations: [{ text, message: new AIMessage({ content: text, tool_calls }) }] };
    }
  }

  return { model: new ScriptedModel({}), prompts };
}
