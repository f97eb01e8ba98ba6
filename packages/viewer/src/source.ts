import type { PlanLog } from '@hardwon/core-types';
import type { DecisionService } from '@hardwon/decision-hooks';
import type { ErrorPattern, ErrorPatternService } from '@hardwon/error-patterns';
import type { BacktestView, Heeding } from './lesson-views';
import type { Change, Trial } from './server/change';
import type { ContextView, PlanRow, PromptRow } from './views';

/** All that the viewer reads of one project. Nothing here can write. */
export interface ViewerSource {
  /** What the page calls the project. */
  name: string;
  project: string | undefined;
  /** What `--store` must be given to reach the same store, if anything. It holds no password. */
  store?: string;
  decisions: Pick<
    DecisionService,
    'get' | 'list' | 'tree' | 'context' | 'explain' | 'diffContexts'
  >;
  patterns: Pick<ErrorPatternService, 'evidence' | 'report'>;
  actions: Pick<PlanLog, 'getAction' | 'listActions' | 'listPlans'>;
  /** Patterns of every status, the most frequent first. */
  lessons: () => Promise<ErrorPattern[]>;
  /** Of the lessons that agents have been told. */
  heeding: () => Promise<(Heeding & { id: string })[]>;
  /** Most recently active first. */
  plans: () => Promise<PlanRow[]>;
  prompts: () => Promise<PromptRow[]>;
  /** Puts placeholders in place of this machine's folders, in text that was stored without them. */
  redact: (text: string) => string;
}

/** What only a served page can do. */
export interface LiveProject {
  /** Lends the source for one request, so that the page sees what was stored since the launch. */
  read: <Value>(work: (source: ViewerSource) => Promise<Value>) => Promise<Value>;
  /** Of all lessons, or of one as if it were a rule. It may take seconds. */
  backtest: (trial?: Trial) => Promise<BacktestView>;
  /** Resolves to the name of the lessons file, if that changed. */
  change: (change: Change) => Promise<string | null>;
  /** The budget that the page proposes, in tokens. */
  budget: number;
  /** Searches the project's code. `dropped` is whole, and best first. */
  assemble: (
    task: string,
    budget: number,
  ) => Promise<Omit<ContextView, 'budget' | 'dropped_total'>>;
}
