import type { ActionInput } from './action';

interface Origin {
  /** Names the agent. */
  source: string;
  /** Names a sub-agent, which hasn't heard what its parent and its siblings were told. */
  context?: string;
  /** The conversation is new or was just compacted, so nothing that it was told still counts. */
  fresh?: boolean;
}

/** What an agent is doing, in no agent's own terms. */
export type AgentEvent = Origin &
  (
    | { type: 'task'; plan_id: string; task?: string; at?: string }
    | { type: 'before' | 'after'; action: ActionInput & { plan_id: string } }
  );

/** `allow` only means no objection. An empty text means that there is nothing to say. */
export type Verdict = { decision: 'allow' | 'deny' | 'ask'; text: string };
