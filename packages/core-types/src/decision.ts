import * as z from 'zod';
import { nonBlankSchema, storedTimeSchema, timestampSchema } from './fields';

const phaseSchema = z.enum(['strategize', 'execute']);
export type Phase = z.infer<typeof phaseSchema>;

/** Each type of decision, and the phases in which it can be made. */
const PHASES_BY_TYPE = {
  prompt_definition: ['strategize'],
  invariant_enforced: ['strategize'],
  strategy_choice: ['strategize'],
  implementation_choice: ['execute'],
  tool_invocation: ['execute'],
  error_recovery: ['execute'],
  validation_response: ['execute'],
  resource_selection: ['strategize', 'execute'],
  subplan_spawn: ['strategize', 'execute'],
  subplan_parallel_spawn: ['strategize', 'execute'],
  user_intervention: ['strategize', 'execute'],
} satisfies Record<string, Phase[]>;

export type DecisionType = keyof typeof PHASES_BY_TYPE;

const resourceSchema = z.union([nonBlankSchema, z.object({ resource_id: nonBlankSchema })], {
  error: 'must be a non-blank id, or an object with a resource_id',
});

/** A plan's id and a key must fit together in one entry of a PostgreSQL index: 2,700 bytes. */
const idSchema = nonBlankSchema.max(400);

/** Guidance that was put into a conversation as a message, and keeps its place there. */
const noteSchema = z.object({
  /** Names the message that it follows. */
  after: z.string(),
  text: z.string(),
  /** The patterns and corrections that it states. */
  ids: z.array(z.string()),
});

/** What a decision has only if it was given. None of it is hashed. */
const details = {
  /** The app's own labels, such as a tenant or a release. */
  metadata: z.record(z.string(), z.json()).optional(),
  /** How long the step took. */
  duration_ms: z.number().min(0).optional(),
  /** The OpenTelemetry trace in which it was made. */
  trace_id: idSchema.optional(),
};

/** A decision as its maker states it, before a recorder gives it an id and a place in its plan. */
export const decisionDraftSchema = z
  .object({
    /** Given only when children must name it before it is recorded. */
    decision_id: idSchema.optional(),
    plan_id: idSchema,
    parent_decision_id: idSchema.nullish(),
    /** What a rerun finds this step by. Like ids, it is stored without redaction. */
    key: idSchema.nullish(),
    phase: phaseSchema,
    decision_type: z.enum(Object.keys(PHASES_BY_TYPE) as DecisionType[]),
    question: nonBlankSchema,
    chosen_option: nonBlankSchema,
    alternatives_considered: z.array(z.string()).optional(),
    confidence_score: z.number().min(0).max(1).nullish(),
    rationale: z.string().nullish(),
    influenced_by: z.array(idSchema).optional(),
    /** The plans that it spawned. Reverting it supersedes their decisions too. */
    child_plan_ids: z.array(idSchema).optional(),
    /** What the agent saw. */
    context_data: z.unknown().optional(),
    /**
     * In place of `context_data`: the context is `{ messages }`, those of the decision `to` and
     * then these. Its cost doesn't depend on how many came before.
     */
    context_append: z
      .object({ to: idSchema.nullable(), messages: z.array(z.unknown()) })
      .optional(),
    /** What the agent needs to resume from here. */
    actor_state: z.unknown().optional(),
    relevant_resources: z.array(resourceSchema).optional(),
    /** Guidance put before the agent, and guidance that the budget left out. Not hashed. */
    guidance: z
      .object({
        shown: z.array(z.string()).default([]),
        dropped: z.array(z.string()).default([]),
        notes: z.array(noteSchema).optional(),
      })
      .nullish(),
    /** What the step produced, as JSON, for a rerun to answer with. */
    result: z.unknown().optional(),
    /** Set by whatever took a secret out of `chosen_option` or `result`. */
    result_redacted: z.boolean().optional(),
    /** `observed` when it was read from the agent's tool calls, not stated by its code. */
    origin: z.enum(['declared', 'observed']).optional(),
    /** When it happened, if that isn't now. */
    created_at: timestampSchema.optional(),
    ...details,
  })
  .refine((draft) => draft.context_append === undefined || draft.context_data === undefined, {
    path: ['context_append'],
    error: "can't be given together with context_data",
  })
  .superRefine(({ decision_type, phase }, context) => {
    const phases: Phase[] = PHASES_BY_TYPE[decision_type];
    if (phases.includes(phase)) return;
    context.addIssue({
      code: 'custom',
      path: ['decision_type'],
      message: `"${decision_type}" belongs to the ${phases.join(' or ')} phase, not to ${phase}`,
    });
  });

export type DecisionDraft = z.input<typeof decisionDraftSchema>;

/** Points to what the agent saw when it decided. */
const contextSnapshotSchema = z.object({
  /** `sha256:…` of the context, whatever the order of its keys. */
  hot_context_hash: nonBlankSchema,
  hot_context_ref: nonBlankSchema,
  actor_state_ref: z.string().startsWith('checkpoint:', 'must start with "checkpoint:"'),
  relevant_resources: z.array(z.object({ resource_id: z.string() })),
});

export type ContextSnapshot = z.infer<typeof contextSnapshotSchema>;

/** One recorded choice in a plan. */
export const decisionSchema = z.object({
  decision_id: nonBlankSchema,
  plan_id: nonBlankSchema,
  parent_decision_id: nonBlankSchema.nullable(),
  /** Its place in its plan, from 1. */
  sequence_number: z.int().min(1),
  key: z.string().nullable(),
  phase: phaseSchema,
  decision_type: decisionDraftSchema.shape.decision_type,
  origin: z.enum(['declared', 'observed']),
  question: z.string(),
  chosen_option: z.string(),
  alternatives_considered: z.array(z.string()),
  confidence_score: z.number().min(0).max(1).nullable(),
  rationale: z.string().nullable(),
  influenced_by: z.array(z.string()),
  child_plan_ids: z.array(z.string()),
  context_snapshot: contextSnapshotSchema,
  guidance: z
    .object({
      shown: z.array(z.string()),
      dropped: z.array(z.string()),
      notes: z.array(noteSchema).optional(),
    })
    .nullable(),
  /** Points to what the step produced, if it gave a result. */
  result_ref: nonBlankSchema.nullable(),
  /** True when redaction changed its option or its result, so that it can't be replayed. */
  result_redacted: z.boolean(),
  /** On a correction's `user_intervention`, whose `chosen_option` is the guidance. */
  correction: z
    .object({ mode: z.enum(['revert', 'append']), decision_id: nonBlankSchema })
    .nullable(),
  /** The `user_intervention` of the correction that reverted it. */
  superseded_by: nonBlankSchema.nullable(),
  created_at: storedTimeSchema,
  ...details,
});

export type Decision = z.infer<typeof decisionSchema>;

/** Where hooks send decisions. `record` stores all of a draft, or rejects and stores none of it. */
export interface DecisionRecorder {
  record(draft: DecisionDraft): Promise<Decision>;
}
