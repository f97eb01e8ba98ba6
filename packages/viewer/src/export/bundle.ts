import type { BacktestView, LessonView } from '../lesson-views';
import type { Block, DecisionRow, Overview, PromptRow, Statement, Trace } from '../views';

/** A message, and the index of the turn before it. Conversations that start alike share turns. */
export type Turn = Block & { previous: number | null };

/** A trace that names only the last turn of its conversation. */
export type PackedTrace = Omit<Trace, 'messages'> & { decision_id: string; turn: number | null };

/** What an exported page holds. In the file, a long string is `{ "$": n }`: the nth of its texts. */
export interface Bundle {
  overview: Overview;
  store?: string;
  backtest?: BacktestView;
  /** What was left out, in sentences. */
  left_out: string[];
  lessons: (LessonView & { id: string })[];
  prompts: PromptRow[];
  decisions: (DecisionRow & { statement: Statement })[];
  traces: PackedTrace[];
  turns: Turn[];
}
