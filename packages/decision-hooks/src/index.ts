export {
  HardwonError,
  NotFoundError,
  ValidationError,
  type ContextSnapshot,
  type Decision,
  type DecisionDraft,
  type DecisionRecorder,
} from '@hardwon/core-types';
export type { ContextDiff } from './comparison/diff-contexts';
export type { Change } from './comparison/diff-json';
export type { PlanDiff, StepChange } from './comparison/diff-plans';
export type { Correction, CorrectionRequest } from './correction/correct';
export { DecisionService } from './decision-service';
export type { DecisionTree, TreeNode } from './graph/decision-tree';
export type { Explanation } from './graph/explain';
export { ExecutePhaseDecisionHook } from './hooks/execute-phase-decision-hook';
export type { Answer, Choice, Decided, OpenStep, Question } from './hooks/choices';
export { StrategizeDecisionHook } from './hooks/strategize-decision-hook';
export type { Redactor } from './recording/redact-changes';
export type { Divergence, Recollection } from './replay/recall';
export { ReplayMissError } from './replay/replay-miss';
export type {
  DecisionEntry,
  DecisionRepository,
  PlanDecisions,
  Refusal,
  SnapshotPart,
} from './repository/decision-repository';
export { snapshotPartSchema } from './repository/decision-repository';
export { MemoryDecisionRepository } from './repository/memory-decision-repository';
export { captureContextSnapshot, type RecordedContext } from './snapshot/context-snapshot';
