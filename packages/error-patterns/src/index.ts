export { HardwonError, NotFoundError, ValidationError } from '@hardwon/core-types';
export { toLessonEntry } from './rules/shared-lessons';
export { ErrorPatternService } from './error-pattern-service';
export {
  FINGERPRINT_VERSION,
  findCauses,
  fingerprintFailure,
  judgeOutcome,
  type Cause,
  type Fingerprint,
} from './fingerprint';
export { findTriggers } from './calls/find-triggers';
export { formatGuidance } from './guidance/format-guidance';
export type { Observation } from './engine/observe';
export { heedingOf } from './report/heeding';
export { checkExamples } from './rules/check-examples';
export { compileRule, compileRules } from './rules/compile';
export { ruleId, toRuleMatch } from './rules/count-rule';
export { findBreaches } from './rules/find-breaches';
export { guardRules } from './rules/guard';
export { readChanged, type ReadEntries } from './rules/read-changed';
export { progressOf } from './rules/progress';
export type { Breach, Rule, Surroundings } from './rules/rule';
export { checkLesson, checkLessons } from './rules/schema';
export { verdictOn } from './rules/wording';
export { Curator, withoutEvidence } from './rules/curator';
export { LessonsFile } from './rules/lessons-file';
export { mergePatterns } from './engine/merge-patterns';
export { failsReliably } from './engine/track-record';
export { indexPattern } from './engine/index-pattern';
export type { Guidance, Match } from './model/guidance';
export type {
  FailureInput,
  LessonEntry,
  LessonInput,
  PatternEdit,
  RuleFields,
} from './model/inputs';
export { evidenceSchema, patternSchema } from './model/pattern';
export type { ErrorPattern, Evidence, Fix } from './model/pattern';
export type { Report, ReportRow, Statistics } from './model/report';
export { describeProposal } from './report/report';
export { failuresOf } from './report/statistics';
export { MemoryPatternRepository } from './repository/memory-pattern-repository';
export type { IndexedPattern, PatternRepository, PlanNotes } from './repository/pattern-repository';
export { spellTrigger } from './calls/triggers';
export { isRefusal } from './toolchains';
export { typedByPerson } from './kinds/note/typed';
export { outcomeOf } from './fingerprint/judge-outcome';
