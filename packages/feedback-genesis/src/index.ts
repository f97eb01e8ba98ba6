export { HardwonError, ValidationError } from '@hardwon/core-types';
export { captureCli, type CaptureOptions } from './capture/capture-cli';
export { findLastError, recordError, scratchFolder } from './capture/scratch';
export { createEnvelope, createErrorEnvelope, type Envelope, type Hint } from './envelope/envelope';
export { formatFooter } from './envelope/footer';
export { formatCommand } from './failure/command';
export type { Failure } from './failure/failure';
export { fileFeedback, type Filing, type FilingOptions } from './filing/file-feedback';
export { readSteps } from './replay/read-steps';
export { replayScenario, type ReplayReport } from './replay/replay-scenario';
export type { ContextBundle } from './report/bundle';
export { parseKind } from './report/kinds';
export { parseReport } from './report/parse-report';
export {
  prepareFeedback,
  type FeedbackReport,
  type FeedbackRequest,
} from './report/prepare-feedback';
export { runProgram } from './run-program';
export type { ScenarioOptions } from './scenario/build';
export type { FixtureList } from './scenario/check-fixtures';
export {
  fromAction,
  fromFailure,
  fromFeedbackContext,
  fromIssue,
  fromLastError,
} from './scenario/convert';
export {
  confirmScenario,
  listScenarios,
  parseScenario,
  nameOfFile,
  readScenario,
  saveScenario,
} from './scenario/files';
export { readFixtures } from './scenario/read-fixtures';
export type { AgentStep, Scenario } from './scenario/schema';
export { formatJUnit } from './verify/junit';
export { testScenarios } from './verify/test-scenarios';
export { verifyScenario, type Verification } from './verify/verify-scenario';
