import type { ContextView, DecisionRow, DecisionView, LessonView, Overview } from '../../views';

/** Where the page gets its views. A method rejects with a message that is fit to show. */
export interface Backend {
  overview(): Promise<Overview>;
  lesson(id: string): Promise<LessonView>;
  plan(id: string): Promise<DecisionRow[]>;
  decision(id: string): Promise<DecisionView>;
  /** Only when served. */
  code?: { budget: number; assemble(task: string, budget: string): Promise<ContextView> };
  /** Only in an export. */
  left_out?: string[];
}
