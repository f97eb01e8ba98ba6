export type { Brief, BriefRequest } from './brief/brief';
export type { LoopCorrection, LoopCorrectionRequest } from './correct';
export { createLoop, type Loop } from './create-loop';
export { restoreFolders, type Folders } from './folders';
export type { Showing } from './guidance';
export { MemoryPlanLog } from './memory-plan-log';
export type { Observed, ObserveOptions } from './observe';
export type { ContextSource, LoopOptions, LoopStore } from './parts';
export type { Continuation, PlanStart } from './plans';
