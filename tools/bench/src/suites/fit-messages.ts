/** Whether real conversations stay within a budget, and keep the provider's prompt cache. */
import { isDeepStrictEqual } from 'node:util';
import { fitMessages, loadTokenCounter } from '@hardwon/context-strategies';
import { coerceMessageLikeToMessage, trimMessages } from '@langchain/core/messages';
import { mean } from '../averages';
import { readConversations, type ChatMessage } from '../context/conversations';
import type { Suite } from '../suite';

const BUDGET = 16_000;

/** Prepares a conversation, and gives the function that fits its first messages. */
type Fitter = (all: ChatMessage[]) => (length: number) => Promise<ChatMessage[]>;

const counter = await loadTokenCounter();
const counts = new WeakMap<ChatMessage, number>();
function count(message: ChatMessage): number {
  const tokens = counts.get(message) ?? counter.count(JSON.stringify(message));
  counts.set(message, tokens);
  return tokens;
}
const total = (messages: ChatMessage[]) => messages.reduce((sum, each) => sum + count(each), 0);

const hardwon: Fitter = (all) => async (length) =>
  (await fitMessages(all.slice(0, length), { max_tokens: BUDGET })).messages;

/** As its guide has it, but it may also start on an answer: an agent's user speaks rarely. */
const langchain: Fitter = (all) => {
  const converted = all.map((message, place) =>
    coerceMessageLikeToMessage({ ...message, id: String(place) }),
  );
  const originals = (messages: typeof converted) =>
    messages.flatMap((message) => all[Number(message?.id)] ?? []);
  return async (length) =>
    originals(
      await trimMessages(converted.slice(0, length), {
        maxTokens: BUDGET,
        strategy: 'last',
        includeSystem: true,
        startOn: ['human', 'ai'],
        tokenCounter: (messages) => total(originals(messages)),
      }),
    );
};

async function replay(conversations: ChatMessage[][], fitter: Fitter) {
  const requests = [];
  for (const all of conversations) {
    const fit = fitter(all);
    const task = all.find(({ role }) => role === 'user');
    let previous: ChatMessage[] = [];
    for (const [length, { role }] of all.entries()) {
      if (role !== 'assistant') continue;
      const sent = await fit(length);
      const calls = new Set(sent.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id)));
      const made = new Set(all.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id)));
      requests.push({
        is_long: total(all.slice(0, length)) > BUDGET,
        tokens: total(sent),
        keeps_prefix: isDeepStrictEqual(sent.slice(0, previous.length), previous),
        keeps_task: sent.some((message) => message === task),
        parts_a_call: sent.some(({ tool_call_id: id = '' }) => made.has(id) && !calls.has(id)),
      });
      previous = sent;
    }
  }
  return requests;
}

type Requests = Awaited<ReturnType<typeof replay>>;
const share = (flags: boolean[]) => `${(100 * mean(flags.map(Number))).toFixed(1)}%`;

const suite: Suite = async ({ data }) => {
  const conversations = readConversations(data);
  const ours = await replay(conversations, hardwon);
  const theirs = await replay(conversations, langchain);
  const long = (requests: Requests) => requests.filter(({ is_long }) => is_long);
  const measures: Record<string, (requests: Requests) => string | number> = {
    [`Over ${BUDGET} tokens, of ${ours.length} requests in ${conversations.length} conversations`]:
      (all) => all.filter(({ tokens }) => tokens > BUDGET).length,
    'A result without its call': (all) => all.filter((each) => each.parts_a_call).length,
    'Previous request intact': (all) => share(all.map((each) => each.keeps_prefix)),
    [`The same, of the ${long(ours).length} that needed fitting`]: (all) =>
      share(long(all).map((each) => each.keeps_prefix)),
    'Task kept, of those': (all) => share(long(all).map((each) => each.keeps_task)),
    'Mean tokens, of those': (all) => mean(long(all).map(({ tokens }) => tokens)).toFixed(0),
  };
  return Object.entries(measures).map(([measure, of]) => ({
    measure,
    value: String(of(ours)),
    beside: `trimMessages: ${of(theirs)}`,
  }));
};
export default suite;
