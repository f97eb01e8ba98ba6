import * as z from 'zod';
import { nonBlankSchema, timestampSchema } from './fields';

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

/** A decision as its maker states it, before a recorder gives it an id and a place in its plan. */
export const decisionDraftSchema = z
  .object({
    plan_id: nonBlankSchema,
    parent_decision_id: nonBlankSchema.nullish(),
    phase: phaseSchema,
    decision_type: z.enum(Object.keys(PHASES_BY_TYPE) as DecisionType[]),
    question: nonBlankSchema,
    chosen_option: nonBlankSchema,
    alternatives_considered: z.array(z.string()).optional(),
    confidence_score: z.number().min(0).max(1).nullish(),
    rationale: z.string().nullish(),
    influenced_by: z.array(nonBlankSchema).optional(),
    /** What the agent saw. */
    context_data: z.unknown().optional(),
    /** What the agent needs to resume from here. */
    actor_state: z.unknown().optional(),
    relevant_resources: z.array(resourceSchema).optional(),
    /** `observed` when it was read from the agent's tool calls, not stated by its code. */
    origin: z.enum(['declared', 'observed']).optional(),
    /** When it happened, if that isn't now. */
    created_at: timestampSchema.optional(),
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
export interface ContextSnapshot {
  /** `sha256:…` of the context, whatever the order of its keys. */
  hot_context_hash: string;
  hot_context_ref: string;
  /** `checkpoint:…` */
  actor_state_ref: string;
  relevant_resources: { resource_id: string }[];
}

/** One recorded choice in a plan. */
export interface Decision {
  decision_id: string;
  plan_id: string;
  parent_decision_id: string | null;
  sequence_number: number;
  phase: Phase;
  decision_type: DecisionType;
  origin: 'declared' | 'observed';
  question: string;
  chosen_option: string;
  alternatives_considered: string[];
  confidence_score: number | null;
  rationale: string | null;
  influenced_by: string[];
  context_snapshot: ContextSnapshot;
  /** The `user_intervention` of the correction that reverted it. */
  superseded_by: string | null;
  created_at: string;
}

/** Where hooks send decisions. `record` stores all of a draft, or rejects and stores none of it. */
export interface DecisionRecorder {
  record(draft: DecisionDraft): Promise<Decision>;
}
