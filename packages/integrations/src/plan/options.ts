import { decisionDraftSchema, validate, ValidationError } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';
import * as z from 'zod';

export interface PlanOptions {
  /** The default is a new id. Give an earlier plan's id to go on with that plan. */
  plan_id?: string;
  /** Told of each fault in recording or guidance. The default is `console.warn`. */
  onError?: (error: Error) => void;
}

/** What `withHardwon` returns beside the SDK's options. Spreading them leaves these two out. */
export interface PlanHandle {
  readonly plan_id: string;
  /** Resolves when all that has happened so far is stored, or reported. It never rejects. */
  readonly flush: () => Promise<void>;
}

const optionsSchema = z.object({
  plan_id: decisionDraftSchema.shape.plan_id.optional(),
  onError: z.custom((value) => typeof value === 'function', 'must be a function').optional(),
});

export function checkArguments(loop: Loop, options: PlanOptions): void {
  if (typeof loop?.observe !== 'function')
    throw new ValidationError('loop', 'must come from createLoop(), and be the first argument');
  validate(optionsSchema, options, 'options');
}

/** The handle's fields are not enumerable, since SDKs pass on whatever options they don't know. */
export function withHandle<Options extends object>(
  options: Options,
  plan: PlanHandle,
): Options & PlanHandle {
  return Object.defineProperties(options, {
    plan_id: { value: plan.plan_id },
    flush: { value: () => plan.flush() },
  }) as Options & PlanHandle;
}
