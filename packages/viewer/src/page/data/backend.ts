import type { BacktestView, LessonView } from '../../lesson-views';
import type { Change, Trial } from '../../server/change';
import type { ContextView, DecisionRow, DecisionView, Overview, PromptRow } from '../../views';

/** What only a served page can do. */
export interface Live {
  /** Resolves to the lessons file that it wrote, if any. */
  change(change: Change): Promise<{ file: string | null }>;
  trial(trial: Trial): Promise<BacktestView>;
  budget: number;
  assemble(task: string, budget: string): Promise<ContextView>;
}

/** Where the page gets its views. A method rejects with a message that is fit to show. */
export interface Backend {
  overview(): Promise<Overview>;
  lesson(id: string): Promise<LessonView>;
  /** Null in an export of some plans. */
  backtest(): Promise<BacktestView | null>;
  prompts(): Promise<PromptRow[]>;
  plan(id: string): Promise<DecisionRow[]>;
  decision(id: string): Promise<DecisionView>;
  /** For the `--store` of a command to copy. */
  store?: string;
  live?: Live;
  /** Only in an export. */
  left_out?: string[];
}
