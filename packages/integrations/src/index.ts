export { createLoop, type Loop, type LoopOptions } from '@hardwon/loop';
export type { PlanHandle, PlanOptions } from './plan/options';
