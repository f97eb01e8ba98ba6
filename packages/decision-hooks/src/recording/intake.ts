import { decisionDraftSchema, validate, type JsonValue } from '@hardwon/core-types';
import type * as z from 'zod';
import type { ContextAppend } from '../snapshot/append-messages';
import { copyJson } from '../snapshot/copy-json';
import { laneOf, RecentValues } from './recent-values';
import { redactChanges, type Redacted, type Redactor } from './redact-changes';

/** A valid draft whose values are JSON, and out of its maker's reach. */
export interface CapturedDraft extends z.output<typeof decisionDraftSchema> {
  context_data?: JsonValue;
  context_append?: ContextAppend;
  actor_state?: JsonValue;
  result?: JsonValue;
}

/** Undoes what a redactor replaces without loss, such as a folder's path. */
export type Restore = (value: JsonValue) => JsonValue;

/** These tend to resemble their last value, so each is compared with it. */
const EVOLVING_FIELDS = ['context_data', 'actor_state'] as const;
const TEXT_FIELDS = [
  'question',
  'chosen_option',
  'alternatives_considered',
  'rationale',
  'relevant_resources',
  'guidance',
  'metadata',
] as const;

/** Where drafts enter a hook or a service: they are checked, copied and redacted here. */
export class Intake {
  readonly #copies = new RecentValues<JsonValue>();
  readonly #redacted = new RecentValues<Redacted>();

  constructor(
    private readonly redactor?: Redactor,
    readonly restore: Restore = (value) => value,
  ) {}

  /** Synchronous, so that what the caller edits after its call is not recorded. */
  capture(input: unknown): CapturedDraft {
    const draft = validate(decisionDraftSchema, input, 'decision');
    for (const field of TEXT_FIELDS) {
      // Validation has copied it; this applies the limit on size.
      if (draft[field] !== undefined) copyJson(draft[field], field);
    }
    for (const field of EVOLVING_FIELDS) {
      if (draft[field] === undefined) continue;
      const lane = laneOf(draft.plan_id, field, draft[field]);
      draft[field] = this.#copies.set(lane, copyJson(draft[field], field, this.#copies.get(lane)));
    }
    if (draft.result !== undefined) draft.result = copyJson(draft.result, 'result');
    if (draft.context_append) {
      draft.context_append.messages = copyJson(
        draft.context_append.messages,
        'context_append.messages',
      ) as JsonValue[];
    }
    return draft as CapturedDraft;
  }

  async redact(draft: CapturedDraft): Promise<CapturedDraft> {
    const { redactor } = this;
    if (!redactor) return draft;

    const { plan_id, context_append, result } = draft;
    const fresh = Object.fromEntries(TEXT_FIELDS.map((field) => [field, draft[field]]));
    const answer = await redactChanges(redactor, copyJson(fresh, 'decision'));
    const { context_data, actor_state, ...rest } = draft;
    const texts = Object.fromEntries(
      TEXT_FIELDS.map((field) => [field, (answer as Record<string, unknown> | null)?.[field]]),
    );
    const clean = validate(decisionDraftSchema, { ...rest, ...texts }, 'decision') as CapturedDraft;

    for (const field of EVOLVING_FIELDS) {
      const raw = draft[field];
      if (raw === undefined) continue;
      const lane = laneOf(plan_id, field, raw);
      clean[field] = await redactChanges(redactor, raw, this.#redacted.get(lane));
      this.#redacted.set(lane, { raw, clean: clean[field] });
    }
    if (context_append) {
      const answer = await redactChanges(redactor, { messages: context_append.messages });
      clean.context_append = validate(
        decisionDraftSchema.shape.context_append,
        { ...(answer as object), to: context_append.to },
        'context_append',
      ) as ContextAppend;
    }
    if (result !== undefined) clean.result = await redactChanges(redactor, result);

    const answerOf = (of: CapturedDraft) => [of.chosen_option, of.result ?? null];
    const [given, kept] = [JSON.stringify(answerOf(draft)), answerOf(clean)];
    clean.result_redacted ||=
      JSON.stringify(kept) !== given &&
      JSON.stringify(kept.map((value) => this.restore(value))) !== given;
    return clean;
  }
}
