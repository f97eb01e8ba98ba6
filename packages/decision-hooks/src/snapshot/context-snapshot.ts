import {
  decisionDraftSchema,
  validate,
  type ContextSnapshot,
  type Decision,
  type DecisionDraft,
  type JsonValue,
} from '@hardwon/core-types';
import * as z from 'zod';
import type { DecisionRepository } from '../repository/decision-repository';
import { copyJson } from './copy-json';
import { encode } from './encode';
import { readValue } from './read-value';
import { toRoot, type Root } from './root';

const STATE_PREFIX = 'checkpoint:';

type SnapshotInput = Pick<DecisionDraft, 'context_data' | 'actor_state' | 'relevant_resources'>;

/** What the agent saw and where it stood. What wasn't given is null. */
export interface RecordedContext {
  context_data: JsonValue;
  actor_state: JsonValue;
}

/**
 * The hash and refs that a decision with this context and state gets. It stores nothing; a
 * recorder of your own calls it to fill in `context_snapshot`.
 */
export function captureContextSnapshot(input: SnapshotInput = {}): ContextSnapshot {
  const { context_data, actor_state, relevant_resources } = decisionDraftSchema.shape;
  const given = validate(
    z.object({ context_data, actor_state, relevant_resources }),
    input,
    'snapshot',
  );
  return describeSnapshot(
    toRoot(encode(copyJson(given.context_data, 'context_data'))),
    toRoot(encode(copyJson(given.actor_state, 'actor_state'))),
    given.relevant_resources,
  );
}

export function describeSnapshot(
  context: Root,
  state: Root,
  resources: SnapshotInput['relevant_resources'] = [],
): ContextSnapshot {
  return {
    hot_context_hash: context.hash,
    hot_context_ref: context.ref,
    actor_state_ref: STATE_PREFIX + state.ref,
    relevant_resources: resources.map((resource) =>
      typeof resource === 'string' ? { resource_id: resource } : resource,
    ),
  };
}

export async function readSnapshot(
  repository: DecisionRepository,
  { context_snapshot }: Decision,
): Promise<RecordedContext> {
  return {
    context_data: await readValue(repository, context_snapshot.hot_context_ref),
    actor_state: await readValue(
      repository,
      context_snapshot.actor_state_ref.slice(STATE_PREFIX.length),
    ),
  };
}
