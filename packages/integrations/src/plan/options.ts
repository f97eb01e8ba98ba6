import {
  actionInputSchema,
  decisionDraftSchema,
  validate,
  ValidationError,
  type JsonObject,
} from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import * as z from 'zod';

export interface PlanOptions {
  /** The default is a new id. Give a chat's id to each of its runs. */
  plan_id?: string;
  /** Whom the run serves. `forget` can then erase all that is theirs. */
  user_id?: string;
  /** Stored with each decision. */
  metadata?: JsonObject;
  /** How long a run waits for the store, once, before it goes on unguided. The default is 200. */
  deadline_ms?: number;
  /** Told of each fault in recording or guidance. The default is `console.warn`. */
  onError?: (error: Error) => void;
}

/** What `withHardwon` returns beside the SDK's options. Spreading them leaves these two out. */
export interface PlanHandle {
  readonly plan_id: string;
  /** Resolves when all that has happened so far is stored, or reported. It never rejects. */
  readonly flush: () => Promise<void>;
}

export const planOptionsSchema = z.strictObject({
  plan_id: decisionDraftSchema.shape.plan_id.optional(),
  user_id: actionInputSchema.shape.user_id,
  metadata: decisionDraftSchema.shape.metadata,
  deadline_ms: z.number().positive().max(60_000).optional(),
  onError: z.custom((value) => typeof value === 'function', 'must be a function').optional(),
});

export function checkArguments(
  loop: Loop,
  options: PlanOptions,
  schema: z.ZodType = planOptionsSchema,
): void {
  if (!loop?.background)
    throw new ValidationError('loop', 'must come from createLoop(), and be the first argument');
  validate(schema, options, 'options');
}

/** The handle's fields are not enumerable, since SDKs pass on whatever options they don't know. */
export function withHandle<Options extends object>(
  options: Options,
  current: () => PlanHandle,
): Options & PlanHandle {
  return Object.defineProperties(options, {
    plan_id: { get: () => current().plan_id },
    flush: { value: () => current().flush() },
  }) as Options & PlanHandle;
}
