import type {
  Action,
  PlanLog,
  TranscriptAction,
  TranscriptPlan,
  TranscriptPrompt,
} from '@hardwon/core-types';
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
  afterwards?(work: () => Promise<void>): Promise<void>;
  finish(): Promise<void>;
}

/** The call as an earlier import or a hook stored it. */
export async function findStored(
  plans: PlanLog,
  { action, hook_ids = [] }: TranscriptAction,
): Promise<Action | undefined> {
  const own = await plans.getAction(action.action_id);
  if (own) return own;
  for (const id of hook_ids) {
    const stored = await plans.getAction(id);
    // An import stores the start of a command that went on running under that id too.
    if (stored && (stored.exit_code !== null || stored.outcome !== 'unknown')) return stored;
  }
  return undefined;
}
