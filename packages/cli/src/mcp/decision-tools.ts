import * as z from 'zod';
import { defineTool } from './tool';

/** A longer context is described, not returned: it could fill the caller's whole window. */
const LONGEST_CONTEXT = 8000;

const PHASES = {
  strategy_choice: 'strategize',
  invariant_enforced: 'strategize',
  implementation_choice: 'execute',
  resource_selection: 'execute',
  error_recovery: 'execute',
  validation_response: 'execute',
} as const;

export const record_decision = defineTool({
  title: 'Record a decision',
  description:
    'Records a choice between real alternatives, so that a person can later see why it was made ' +
    'and correct it. Use it for choices of design or approach, not for routine steps.',
  writes: true,
  input: z.object({
    question: z.string().describe('What had to be decided.'),
    chosen_option: z.string(),
    alternatives_considered: z.array(z.string()).optional(),
    rationale: z.string().optional(),
    confidence_score: z.number().min(0).max(1).optional(),
    decision_type: z
      .enum(Object.keys(PHASES) as (keyof typeof PHASES)[])
      .default('implementation_choice'),
    context_data: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('The facts that it rested on.'),
    parent_decision_id: z.string().optional().describe('The decision that led to this one.'),
    plan_id: z.string().optional().describe('By default, the plan of this connection.'),
  }),
  output: z.object({ decision_id: z.string(), plan_id: z.string() }),
  async run(choice, { session, ...call }) {
    const loop = await session.loop('write');
    const plan_id = choice.plan_id ?? call.plan_id;
    return (await session.store()).transaction(async () => {
      await loop.startPlan({ plan_id, source: 'mcp' });
      return loop.decisions.record({ ...choice, plan_id, phase: PHASES[choice.decision_type] });
    });
  },
});

export const explain_decision = defineTool({
  title: 'Explain a decision',
  description:
    'Returns a recorded decision: the choice, its alternatives and rationale, what the agent saw, ' +
    'how many decisions depend on it, and any corrections by the user.',
  writes: false,
  input: z.object({ decision_id: z.string().describe('Its id, or a unique start of it.') }),
  output: z.object({
    decision_id: z.string(),
    plan_id: z.string(),
    question: z.string(),
    chosen_option: z.string(),
    alternatives_considered: z.array(z.string()),
    rationale: z.string().nullable(),
    confidence_score: z.number().nullable(),
    superseded_by: z.string().nullable(),
    context: z.string().describe('What the agent saw, as JSON. Of a long one, only the end.'),
    dependants: z.int(),
    corrections: z.array(z.string()),
  }),
  async run({ decision_id }, { session }) {
    const { decisions } = await session.loop('read');
    const { decision, context_data, dependants, corrections } = await decisions.explain(
      await decisions.resolve(decision_id),
    );
    const context = JSON.stringify(context_data ?? null);
    const cut = context.length - LONGEST_CONTEXT;
    return {
      ...decision,
      context:
        cut > 0 ? `[… ${cut} characters cut …]${context.slice(cut).toWellFormed()}` : context,
      dependants: dependants.length,
      corrections: corrections.map(({ chosen_option }) => chosen_option),
    };
  },
});
