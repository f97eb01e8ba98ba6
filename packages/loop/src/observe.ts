import {
  actionInputSchema,
  cutMiddle,
  newId,
  validate,
  type Action,
  type ActionInput,
  type Decision,
  type DecisionDraft,
} from '@hardwon/core-types';
import { judgeOutcome, type Guidance } from '@hardwon/error-patterns';
import { concealFolders, mapStrings, restoreFolders, type Folders } from './folders';
import type { Services } from './services';
import { DEFAULT_SOURCE, planIdSchema } from './plans';
import { recallConversation } from './recall-conversation';
import { inputToJson } from './to-json';

/** What is stored of an output, or of one argument. Nearly all real tool results are shorter. */
export const STORED_CHARACTERS = 16_000;
/** What is read for causes. Past this, only the two ends of an output are. */
const READ_CHARACTERS = 4_000_000;
/** A decision names its call; the action holds all of it. */
const LONGEST_OPTION = 1000;

export interface ObserveOptions {
  /**
   * The id of the decision to make this call, if it is recorded already. Otherwise an observed
   * one is recorded with these fields, by default as a child of the plan's latest decision.
   */
  decision?:
    | string
    | Omit<DecisionDraft, 'plan_id' | 'phase' | 'decision_type' | 'question' | 'chosen_option'>;
  /**
   * For a caller that can't see the conversation: the decision's context is what the loop itself saw
   * of it, which is the task and the plan's earlier calls with their results.
   */
  recall?: boolean;
  /** For a caller with a deadline: how much of a long output to read, from its two ends. */
  read_characters?: number;
  /** Describes the plan, if this action is its first. */
  plan?: { source: string; imported: boolean };
  /** For a caller's own transaction: takes the learning, to run at its end. No guidance is given. */
  defer?: (learn: () => Promise<unknown>) => void;
}

export interface Observed {
  action: Action;
  /** False when an action with this id was stored before. Nothing was counted again. */
  is_new: boolean;
  /** After a failure: what is known of it, and what worked next. */
  guidance: Guidance;
}

const NO_GUIDANCE: Guidance = { matches: [], preventive_checks: [], omitted: 0 };

/** Stores an action with its decision and learns from it, all at once or not at all. */
export async function observe(
  services: Services,
  input: ActionInput,
  options: ObserveOptions = {},
): Promise<Observed> {
  const action = await prepareAction(services, input, services.folders, options.read_characters);
  const observed = await storeAction(services, action, options, input);
  const guidance = mapStrings(observed.guidance, (text) => restoreFolders(text, services.folders));
  return { ...observed, guidance };
}

/** Checks, redacts and judges an action. This is the slow part, so it needs no transaction. */
export async function prepareAction(
  services: Services,
  input: ActionInput,
  folders: Folders,
  read_characters = READ_CHARACTERS,
): Promise<Action> {
  const given = validate(actionInputSchema, input, 'action');
  const said = {
    command: given.command ?? null,
    input: inputToJson(given.input),
    output: cutMiddle(given.output ?? '', Math.max(read_characters, 2 * STORED_CHARACTERS)),
  };
  const action: Action = {
    action_id: given.action_id ?? newId(),
    project: given.project ?? services.project ?? null,
    plan_id: validate(planIdSchema, given.plan_id, 'plan_id'),
    decision_id: null,
    at: given.at ?? new Date().toISOString(),
    tool: given.tool ?? null,
    cwd: given.cwd === undefined ? null : concealFolders(given.cwd, folders),
    exit_code: given.exit_code ?? null,
    outcome: 'unknown',
    // As one value, so that a secret in the command also goes where the program printed it.
    ...(await services.redact(said, folders)),
  };
  return { ...action, outcome: judgeOutcome({ ...toInput(action), outcome: given.outcome }) };
}

interface Batched {
  /** The caller has found the action to be new, and keeps its plan up to date. */
  batched?: boolean;
}

/** The transactional half of `observe`, for an action from `prepareAction`. */
export async function storeAction(
  { decisions, patterns, plans, transaction }: Services,
  action: Action,
  {
    decision = {},
    recall = false,
    plan = { source: DEFAULT_SOURCE, imported: false },
    defer,
    batched = false,
  }: ObserveOptions & Batched,
  { user_id, input_schema }: ActionInput = {},
): Promise<Observed> {
  const { plan_id, project, at } = action;
  const cap = (text: string) => cutMiddle(text, STORED_CHARACTERS);
  const stored: Action = {
    ...action,
    decision_id: typeof decision === 'string' ? decision : (decision.decision_id ?? newId()),
    input: mapStrings(action.input, cap),
    output: cap(action.output),
  };

  const record = async (fields: Exclude<typeof decision, string>): Promise<Decision> =>
    decisions.record({
      ...fields,
      decision_id: stored.decision_id ?? undefined,
      plan_id,
      parent_decision_id:
        fields.parent_decision_id === undefined
          ? (await decisions.latest(plan_id))?.decision_id
          : fields.parent_decision_id,
      phase: 'execute',
      decision_type: 'tool_invocation',
      origin: 'observed',
      question: 'Which call next?',
      chosen_option: describeCall(action),
      created_at: at,
    });

  return transaction(async () => {
    const known = !batched && (await plans.getAction(action.action_id));
    if (known) return { action: known, is_new: false, guidance: NO_GUIDANCE };

    const seen = recall
      ? { context_append: await recallConversation({ decisions, plans }, plan_id) }
      : {};
    if (!batched)
      await plans.savePlan({
        ...plan,
        plan_id,
        project,
        ...(user_id !== undefined && { user_id }),
        title: null,
        started_at: at,
        last_active_at: at,
      });
    // The insert decides between two processes that got this far with one action.
    if (!(await plans.addAction(stored)))
      return { action: stored, is_new: false, guidance: NO_GUIDANCE };
    const recorded = typeof decision === 'string' ? stored : await record({ ...decision, ...seen });
    // Under the id that the plan is stored by, so that erasing the plan finds what it taught.
    const taught = { ...toInput(action), plan_id: recorded.plan_id, user_id, input_schema };
    const learn = () => patterns.observe(taught, { judged: true, is_new: batched });
    defer?.(learn);
    const guidance = defer ? NO_GUIDANCE : (await learn()).guidance;
    return { action: stored, is_new: true, guidance };
  });
}

export function toInput({
  decision_id,
  project,
  command,
  tool,
  cwd,
  ...rest
}: Action): ActionInput {
  return {
    ...rest,
    project: project ?? undefined,
    command: command ?? undefined,
    tool: tool ?? undefined,
    cwd: cwd ?? undefined,
  };
}

function describeCall({ command, tool, input }: Action): string {
  const call = command ?? (input === null ? `${tool}` : `${tool} ${JSON.stringify(input)}`);
  return call.length <= LONGEST_OPTION ? call : `${call.slice(0, LONGEST_OPTION).toWellFormed()}…`;
}
