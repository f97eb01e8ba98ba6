export {
  actionInputSchema,
  actionSchema,
  type Action,
  type ActionInput,
  type Outcome,
} from './action';
export type { AgentEvent, Verdict } from './agent-event';
export { cutMiddle } from './cut-middle';
export {
  decisionDraftSchema,
  decisionSchema,
  type ContextSnapshot,
  type Decision,
  type DecisionDraft,
  type DecisionRecorder,
  type DecisionType,
  type Phase,
} from './decision';
export { HardwonError, NewerFormatError, NotFoundError, ValidationError } from './errors';
export { nonBlankSchema, storedTimeSchema, timestampSchema } from './fields';
export { newId } from './ids';
export type { JsonObject, JsonValue } from './json';
export { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER } from './placeholders';
export { planSchema, type ActionFilter, type Plan, type PlanLog, type PlanSummary } from './plan';
export { sha256 } from './sha256';
export { stripAnsi } from './strip-ansi';
export type {
  TranscriptAction,
  TranscriptEvent,
  TranscriptMessage,
  TranscriptPlan,
  TranscriptFile,
  TranscriptProblem,
  TranscriptPrompt,
} from './transcript-event';
export { validate } from './validate';
