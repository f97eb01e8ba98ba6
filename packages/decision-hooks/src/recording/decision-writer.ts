import {
  newId,
  NotFoundError,
  ValidationError,
  type Decision,
  type JsonValue,
} from '@hardwon/core-types';
import type { DecisionEntry, DecisionRepository } from '../repository/decision-repository';
import { appendMessages, tailOf } from '../snapshot/append-messages';
import { describeSnapshot } from '../snapshot/context-snapshot';
import { encode, type Piece } from '../snapshot/encode';
import { collectParts, type PartNode } from '../snapshot/part-node';
import { damagedSnapshot } from '../snapshot/read-value';
import { toRoot, type Root } from '../snapshot/root';
import type { CapturedDraft } from './intake';
import { laneOf, RecentValues } from './recent-values';

const NOTHING = toRoot(encode(null));

/** Turns redacted drafts into stored decisions, sending only the parts that are new. */
export class DecisionWriter {
  readonly #pieces = new RecentValues<Piece>();
  /** By decision, where its conversation ends, which saves reading that back. */
  readonly #tails = new RecentValues<PartNode | undefined>();

  constructor(private readonly repository: DecisionRepository) {}

  async encodeContext({ plan_id, context_data, context_append }: CapturedDraft): Promise<Root> {
    return context_append
      ? toRoot(
          await appendMessages(
            this.repository,
            context_append,
            this.#tails.get(context_append.to ?? ''),
          ),
        )
      : this.#encode(plan_id, 'context_data', context_data);
  }

  async write(
    draft: CapturedDraft,
    {
      correction = null,
      supersedes,
    }: Partial<Pick<Decision, 'correction'> & Pick<DecisionEntry, 'supersedes'>> = {},
  ): Promise<Decision> {
    const context = await this.encodeContext(draft);
    const state = this.#encode(draft.plan_id, 'actor_state', draft.actor_state);
    const result = draft.result === undefined ? undefined : toRoot(encode(draft.result));
    const { metadata, duration_ms, trace_id } = draft;
    const decision = {
      decision_id: draft.decision_id ?? newId(),
      plan_id: draft.plan_id,
      parent_decision_id: draft.parent_decision_id ?? null,
      key: draft.key ?? null,
      phase: draft.phase,
      decision_type: draft.decision_type,
      origin: draft.origin ?? 'declared',
      question: draft.question,
      chosen_option: draft.chosen_option,
      alternatives_considered: draft.alternatives_considered ?? [],
      confidence_score: draft.confidence_score ?? null,
      rationale: draft.rationale ?? null,
      influenced_by: [...new Set(draft.influenced_by)],
      child_plan_ids: [...new Set(draft.child_plan_ids)],
      context_snapshot: describeSnapshot(context, state, draft.relevant_resources),
      guidance: draft.guidance ?? null,
      result_ref: result?.ref ?? null,
      result_redacted: draft.result_redacted ?? false,
      correction,
      superseded_by: null,
      created_at: draft.created_at ?? new Date().toISOString(),
      ...(metadata && { metadata }),
      ...(duration_ms !== undefined && { duration_ms }),
      ...(trace_id !== undefined && { trace_id }),
    };

    const roots = [context.node, state.node, result?.node].filter((node) => node !== undefined);
    for (const everything of [false, true]) {
      const { parts, reused, markStored } = collectParts(roots, everything);
      const outcome = await this.repository.add({ decision, parts, reused, supersedes });
      const extended = draft.context_append?.to;
      if (outcome === 'missing_part' && extended && !(await this.repository.get(extended)))
        throw new NotFoundError('decision', extended);
      if (outcome === 'missing_part') continue;
      if (outcome === 'duplicate_id')
        throw new ValidationError('decision_id', 'is taken by another decision');
      if (outcome === 'second_prompt') {
        throw new ValidationError(
          'decision_type',
          "can't be prompt_definition: the plan has one, which must be reverted first",
        );
      }
      markStored();
      if (draft.context_append) this.#tails.set(outcome.decision_id, tailOf(context.node));
      return outcome;
    }
    throw damagedSnapshot(context.ref);
  }

  #encode(plan_id: string, field: string, value: JsonValue | undefined): Root {
    if (value === undefined) return NOTHING;
    const lane = laneOf(plan_id, field, value);
    return toRoot(this.#pieces.set(lane, encode(value, this.#pieces.get(lane))));
  }
}
