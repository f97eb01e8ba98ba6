import { formatGuidance, type Guidance } from '@hardwon/error-patterns';
import type { Loop, Showing } from '@hardwon/loop';
import { claudeCodeAction } from '@hardwon/agents';
import type { HOOK_EVENTS, HookEvent } from './event';

/** There is no "allow" here on purpose: it would skip the user's own permission prompt. */
type Answer =
  | { additionalContext: string }
  | { permissionDecision: 'deny'; permissionDecisionReason: string }
  | undefined;

/** What a handler needs of the project. */
export interface HookProject {
  loop(access: 'read' | 'write'): Promise<Loop>;
  mayDeny(): boolean;
}

type Handler = (event: HookEvent, project: HookProject) => Promise<Answer>;

/** About 400 tokens. Characters, because a hook can't afford to load the tokenizer. */
const MAX_CHARACTERS = 1600;

/** Redacting and judging can't be interrupted, so they must be sure to fit the hook's deadline. */
const READ_CHARACTERS = 300_000;

/** The same as an import's, so that `learn` continues the plan. */
const PLAN = { source: 'claude-code', imported: true };

const HANDLERS: Record<(typeof HOOK_EVENTS)[number], Handler> = {
  SessionStart: beforeTask,
  UserPromptSubmit: beforeTask,
  PreToolUse: beforeCall,
  PostToolUse: afterCall,
  PostToolUseFailure: afterCall,
};

/** What to print for an event, or undefined when there is nothing to say. */
export async function answer(event: HookEvent, project: HookProject): Promise<object | undefined> {
  const hookEventName = event.hook_event_name;
  const handler = new Map(Object.entries(HANDLERS)).get(hookEventName);
  const output = await handler?.(event, project);
  return output && { hookSpecificOutput: { hookEventName, ...output } };
}

async function beforeTask({ session_id: plan_id, prompt }: HookEvent, project: HookProject) {
  const task = prompt?.trim() ? prompt : undefined;
  const loop = await project.loop('write');
  if (task) await loop.startPlan({ ...PLAN, plan_id, task });
  return tell(loop, await loop.advise(task), { plan_id, moment: 'task' });
}

async function beforeCall(event: HookEvent, project: HookProject): Promise<Answer> {
  const plan_id = event.session_id;
  const action = claudeCodeAction(event);
  const guidance = await (await project.loop('read')).check(action);
  if (guidance.matches.length === 0) return undefined;

  const loop = await project.loop('write');
  const may_deny = project.mayDeny() && action.command !== undefined;
  const reason = may_deny ? format(await loop.block(guidance, plan_id)) : '';
  if (reason === '') return tell(loop, guidance, { plan_id, moment: 'action' });
  return {
    permissionDecision: 'deny',
    permissionDecisionReason:
      'hardwon stopped this command once, because it keeps failing in this project. ' +
      `The same command will go through if it is sent again.\n${reason}`,
  };
}

async function afterCall(event: HookEvent, project: HookProject): Promise<Answer> {
  const is_error = event.hook_event_name === 'PostToolUseFailure';
  const content = is_error ? event.error : event.tool_response;
  const action = claudeCodeAction(event, { content, is_error, is_interrupt: event.is_interrupt });

  const loop = await project.loop('write');
  const { guidance } = await loop.observe(action, {
    plan: PLAN,
    recall: true,
    read_characters: READ_CHARACTERS,
  });
  // What worked before is worth saying at a failure, even to a plan that was told at its start.
  await loop.show(guidance, { plan_id: event.session_id, moment: 'failure' });
  return asContext(guidance);
}

async function tell(loop: Loop, guidance: Guidance, showing: Showing): Promise<Answer> {
  return asContext(await loop.show(guidance, { ...showing, max_characters: MAX_CHARACTERS }));
}

function asContext(guidance: Guidance): Answer {
  const additionalContext = format(guidance);
  return additionalContext === '' ? undefined : { additionalContext };
}

function format(guidance: Guidance): string {
  return formatGuidance(guidance, { max_characters: MAX_CHARACTERS });
}
