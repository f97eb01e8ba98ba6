/** Each records a conversation into a new SQLite file, one committed write for each step. */
import assert from 'node:assert/strict';
import { DecisionService, ExecutePhaseDecisionHook, type Redactor } from '@hardwon/decision-hooks';
import { openStore } from '@hardwon/store';
import { emptyCheckpoint } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import type { Message } from './conversation';

export interface Elapsed {
  ms: number;
  /** Of all threads, so it includes the compiler's and the garbage collector's. */
  cpu_ms: number;
}

function startClocks(): () => Elapsed {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return { ms: performance.now() - start, cpu_ms: (user + system) / 1000 };
  };
}

/** Resolves to the time that the steps took, having checked that the last one reads back. */
export type Recorder = (path: string, conversation: Message[]) => Promise<Elapsed>;

export function hardwon({
  redactor,
  append,
}: { redactor?: Redactor; append?: boolean } = {}): Recorder {
  return async (path, conversation) => {
    const store = await openStore(path);
    const recorder = new DecisionService({ repository: store.decisions, redactor });
    const hook = new ExecutePhaseDecisionHook({ recorder, plan_id: 'conversation' });
    const messages: Message[] = [];
    let last: string | null = null;

    const stop = startClocks();
    for (const message of conversation) {
      messages.push(message);
      const { decision_id } = await hook.recordToolInvocation({
        question: 'What next?',
        chosen_option: 'reply',
        parent_decision_id: last,
        ...(append
          ? { context_append: { to: last, messages: [message] } }
          : { context_data: { messages } }),
      });
      last = decision_id as string;
    }
    const elapsed = stop();

    assert.deepEqual((await recorder.context(last ?? '')).context_data, { messages: conversation });
    await store.close();
    return elapsed;
  };
}

/** The checkpointer alone, with no graph around it, set to hardwon's durability. */
export const langGraph: Recorder = async (path, conversation) => {
  const saver = SqliteSaver.fromConnString(path);
  let config: Parameters<typeof saver.put>[0] = {
    configurable: { thread_id: 'conversation', checkpoint_ns: '' },
  };
  // The first call makes the tables.
  await saver.getTuple(config);
  assert.equal(saver.db.pragma('journal_mode', { simple: true }), 'wal');
  saver.db.pragma('synchronous = normal');
  const messages: Message[] = [];

  const stop = startClocks();
  for (const [step, message] of conversation.entries()) {
    messages.push(message);
    const checkpoint = { ...emptyCheckpoint(), channel_values: { messages } };
    config = await saver.put(config, checkpoint, { source: 'loop', step, parents: {} });
  }
  const elapsed = stop();

  assert.deepEqual((await saver.getTuple(config))?.checkpoint.channel_values, {
    messages: conversation,
  });
  saver.db.close();
  return elapsed;
};
