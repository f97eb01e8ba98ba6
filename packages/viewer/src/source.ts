import type { PlanLog } from '@hardwon/core-types';
import type { DecisionService } from '@hardwon/decision-hooks';
import type { ErrorPatternService } from '@hardwon/error-patterns';
import type { ContextView, PlanRow } from './views';

/** All that the viewer reads of one project. Nothing here can write. */
export interface ViewerSource {
  /** What the page calls the project. */
  name: string;
  project: string | undefined;
  decisions: Pick<DecisionService, 'tree' | 'context' | 'explain' | 'diffContexts'>;
  patterns: Pick<ErrorPatternService, 'list' | 'get' | 'evidence' | 'report'>;
  actions: Pick<PlanLog, 'getAction' | 'listActions'>;
  /** Most recently active first. */
  plans: () => Promise<PlanRow[]>;
  /** Puts placeholders in place of this machine's folders, in text that was stored without them. */
  redact: (text: string) => string;
}

/** The project's code. Only a served page can search it. */
export interface CodeSource {
  /** What the page proposes, in tokens. */
  budget: number;
  /** `dropped` is whole, and best first. */
  assemble: (
    task: string,
    budget: number,
  ) => Promise<Omit<ContextView, 'budget' | 'dropped_total'>>;
}
