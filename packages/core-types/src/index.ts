export { actionInputSchema, type Action, type ActionInput, type Outcome } from './action';
export {
  decisionDraftSchema,
  type ContextSnapshot,
  type Decision,
  type DecisionDraft,
  type DecisionRecorder,
  type DecisionType,
  type Phase,
} from './decision';
export { HardwonError, NewerFormatError, NotFoundError, ValidationError } from './errors';
export { nonBlankSchema, timestampSchema } from './fields';
export { newId } from './ids';
export type { JsonObject, JsonValue } from './json';
export { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER } from './placeholders';
export type { Plan, PlanLog, PlanSummary } from './plan';
export type {
  TranscriptAction,
  TranscriptEvent,
  TranscriptMessage,
  TranscriptPlan,
  TranscriptProblem,
} from './transcript-event';
export { validate } from './validate';
