import type { Dialect } from '../plan/conversation';
import { fieldsOf, toJson } from '../plan/json';

/** The types of the items that answer a call, such as `function_call_result`. */
const RESULT_ITEM = /_(?:result|output)$/;

export const dialect: Dialect<unknown> = {
  source: 'openai-agents',
  replays: false,
  read(item) {
    const { providerData, ...fields } = fieldsOf(item);
    const { role, content, type } = fields;
    if (typeof role === 'string') return { role, content: toJson(content) };
    return { role: RESULT_ITEM.test(String(type)) ? 'tool' : 'assistant', content: toJson(fields) };
  },
  // Every call has a span, those with bad arguments too.
  results: () => [],
  note: (content) => ({ type: 'message', role: 'user', content }),
};
