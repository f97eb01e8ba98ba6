/** The bundle with the redactor, which a call that is about to run has no need of. */
export { redactEvent } from '@hardwon/loop';
export { logFault } from './fault-log';
