import type { ActionInput } from './action';

/** What an agent is doing, in no agent's own terms. `source` names the agent. */
export type AgentEvent = { source: string } & (
  | { type: 'task'; plan_id: string; task?: string; at?: string }
  | { type: 'before' | 'after'; action: ActionInput & { plan_id: string } }
);

/** `allow` only means no objection. An empty text means that there is nothing to say. */
export type Verdict = { decision: 'allow' | 'deny' | 'ask'; text: string };
