import type { TranscriptAction, TranscriptPlan, TranscriptPrompt } from '@hardwon/core-types';
import type { ErrorPatternService } from '@hardwon/error-patterns';
import type { Run } from './runs';
import type { TranscriptRedactor } from './transcript-redactor';

/** Where a transcript's events go: into the store or, in a dry run, nowhere that lasts. */
export interface Importer {
  /** What has been learned, once `finish` has resolved. */
  readonly patterns: ErrorPatternService;
  /** For a run that made no call. Any other is added with its first new action. */
  addPlan(plan: TranscriptPlan, redactor: TranscriptRedactor): Promise<void>;
  addPrompt?(prompt: TranscriptPrompt, run: Run): Promise<void>;
  addAction(
    event: TranscriptAction,
    plan: TranscriptPlan,
    redactor: TranscriptRedactor,
  ): Promise<void>;
  finish(): Promise<void>;
}
