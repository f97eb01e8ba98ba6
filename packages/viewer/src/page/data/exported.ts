import { listDependants } from '../../dependants';
import type { Bundle, PackedTrace, Turn } from '../../export/bundle';
import type { Block, Trace } from '../../views';
import type { Backend } from './backend';
import { findDependants } from './find-dependants';

/** Answers from the two blocks of JSON that an export holds. */
export function exportedBackend(texts_json: string, bundle_json: string): Backend {
  const texts = JSON.parse(texts_json) as string[];
  const { overview, store, backtest, left_out, lessons, prompts, decisions, traces, turns } =
    JSON.parse(bundle_json, (_, value: { $?: number } | null) =>
      value?.$ === undefined ? value : texts[value.$],
    ) as Bundle;

  return {
    store,
    left_out,
    backtest: async () => backtest ?? null,
    prompts: async () => prompts,
    overview: async () => overview,
    lesson: async (id) => found(lessons.find((lesson) => lesson.id === id)),
    plan: async (id) =>
      decisions.filter(({ plan_id }) => plan_id === id).map(({ statement, ...row }) => row),
    async decision(id) {
      const decision = found(decisions.find(({ decision_id }) => decision_id === id));
      const trace = traces.find(({ decision_id }) => decision_id === id);
      return {
        statement: decision.statement,
        trace: trace ? unpack(trace, turns) : null,
        dependants: listDependants(
          findDependants(decisions, decision),
          ({ decision_id, plan_id, sequence_number, summary }) => ({
            decision_id,
            plan_id,
            sequence_number,
            summary,
          }),
        ),
      };
    },
  };
}

function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new Error('That is not in this export.');
  return item;
}

function unpack({ decision_id, turn, ...trace }: PackedTrace, turns: Turn[]): Trace {
  const messages: Block[] = [];
  for (let at = turn; at !== null;) {
    const { previous, ...message } = found(turns[at]);
    messages.push(message);
    at = previous;
  }
  return { ...trace, messages: messages.reverse() };
}
