export { HardwonError, NotFoundError, ValidationError } from '@hardwon/core-types';
export { toLessonEntry } from './curation/shared-lessons';
export { ErrorPatternService } from './error-pattern-service';
export {
  FINGERPRINT_VERSION,
  findCauses,
  fingerprintFailure,
  judgeOutcome,
  type Cause,
  type Fingerprint,
} from './fingerprint';
export { findTriggers } from './guidance/find-triggers';
export { formatGuidance } from './guidance/format-guidance';
export type { Observation } from './learning/observe';
export { Curator } from './lessons-file/curator';
export { LessonsFile } from './lessons-file/lessons-file';
export { mergePatterns } from './lifecycle/merge-patterns';
export { settle as indexPattern } from './lifecycle/settle';
export type { Guidance, Match } from './model/guidance';
export type { FailureInput, LessonEntry, LessonInput, PatternEdit } from './model/inputs';
export type { ErrorPattern, Evidence, Fix } from './model/pattern';
export type { Report, ReportRow, Statistics } from './model/report';
export { MemoryPatternRepository } from './repository/memory-pattern-repository';
export type { IndexedPattern, PatternRepository, PlanNotes } from './repository/pattern-repository';
export { spellTrigger } from './steps/triggers';
