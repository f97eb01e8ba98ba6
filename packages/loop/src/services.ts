import type {
  AssembledContext,
  Budget,
  ContextRequest,
  TokenCounter,
} from '@hardwon/context-strategies';
import type { PlanLog } from '@hardwon/core-types';
import { DecisionService, type DecisionRepository } from '@hardwon/decision-hooks';
import { ErrorPatternService, type PatternRepository } from '@hardwon/error-patterns';
import { mapStrings, restoreFolders, type Folders } from './folders';
import { MemoryPlanLog } from './memory-plan-log';
import { scrubJson } from './redact';

/** The repositories that a loop writes to. `openStore` from `@hardwon/store` gives one. */
export interface LoopStore {
  decisions: DecisionRepository;
  patterns: PatternRepository;
  plans: PlanLog;
  /**
   * Keeps all the writes that `work` makes, or none if it rejects. Calls may nest.
   *
   * @param options.exclusive lets no other writer run beside it.
   */
  transaction<Result>(
    work: () => Promise<Result>,
    options?: { exclusive?: boolean },
  ): Promise<Result>;
}

/** Where a brief's code comes from. The text that it gives must fit the budget. */
export interface ContextSource {
  /** How it counts tokens. A brief then counts in the same way, unless the loop has a `counter`. */
  counter?: TokenCounter;
  assemble(
    budget: Budget,
    request: ContextRequest,
  ): Promise<Pick<AssembledContext, 'text' | 'tokens' | 'fragments' | 'dropped'>>;
}

export interface LoopOptions extends Folders {
  /** The default keeps everything in memory. */
  store?: LoopStore;
  /** The project of every action that names none. */
  project?: string;
  context?: ContextSource;
  /** Counts a brief's tokens. The default is o200k. */
  counter?: TokenCounter;
}

/** What the loop's use cases work with. */
export interface Services {
  decisions: DecisionService;
  patterns: ErrorPatternService;
  plans: PlanLog;
  transaction: LoopStore['transaction'];
  project: string | undefined;
  folders: Folders;
  context: ContextSource | undefined;
  counter: TokenCounter | undefined;
}

export function createServices({
  store,
  project,
  root,
  home,
  context,
  counter,
}: LoopOptions): Services {
  const folders = { root, home };
  return {
    decisions: new DecisionService({
      repository: store?.decisions,
      redactor: (value) => scrubJson(value, folders),
      restore: (value) => mapStrings(value, (text) => restoreFolders(text, folders)),
    }),
    patterns: new ErrorPatternService({ repository: store?.patterns }),
    plans: store?.plans ?? new MemoryPlanLog(),
    transaction: (work, options) => (store ? store.transaction(work, options) : work()),
    project,
    folders,
    context,
    counter,
  };
}
