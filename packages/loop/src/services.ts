import type {
  AssembledContext,
  Budget,
  ContextRequest,
  TokenCounter,
} from '@hardwon/context-strategies';
import { sha256, type JsonValue, type PlanLog } from '@hardwon/core-types';
import { DecisionService, type DecisionRepository } from '@hardwon/decision-hooks';
import {
  checkLessons,
  compileRules,
  ErrorPatternService,
  MemoryPatternRepository,
  type PatternRepository,
  type Rule,
  type Surroundings,
} from '@hardwon/error-patterns';
import { mapStrings, restoreFolders, type Folders } from './folders';
import { applyAtOnce, type LessonsSource, type WrittenLesson } from './lessons-file';
import type { ReadFile } from './learn/read-files';
import { MemoryPlanLog } from './memory-plan-log';
import { projectPlans } from './project-plans';
import { scrubJson, type AppRedactor } from './redact';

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
    options?: { exclusive?: boolean; bulk?: boolean },
  ): Promise<Result>;
  /** Takes a function to await before the store is closed, or read or erased as a whole. */
  onFlush?(flush: () => Promise<unknown>): void;
  erased?(): Erased;
  /** Lets an import pass over a file that hasn't changed. */
  read_files?: {
    get(digest: string): Promise<ReadFile | undefined>;
    save(file: ReadFile): Promise<void>;
  };
}

/** What was forgotten or pruned, and must not be stored again. */
export interface Erased {
  has(what: { plan_id: string; action_id?: string; at: string }): Promise<boolean>;
  redact: AppRedactor;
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
  /** Makes a plan's id mean the same plan in every project, as it does to a tool that lists them. */
  all_projects?: boolean;
  /** Removes what else is private, such as names, after secrets have been removed. */
  redactor?: AppRedactor;
  context?: ContextSource;
  /** Counts a brief's tokens. The default is o200k. */
  counter?: TokenCounter;
  /** Lessons and rules, as in a lessons file. They replace those that the store had from one. */
  lessons?: WrittenLesson[];
  /** Reads the file that `applyLessonsFile` applies and `curate` changes. */
  lessons_file?: () => LessonsSource;
  /** Rules that are compiled already. */
  rules?: Rule[];
  /** What rules may ask of files and branches. Without `branchAt`, no rule with `branches` holds. */
  surroundings?: Surroundings;
}

/** What the loop's use cases work with. */
export interface Services {
  decisions: DecisionService;
  patterns: ErrorPatternService;
  plans: PlanLog;
  transaction: LoopStore['transaction'];
  project: string | undefined;
  folders: Folders;
  /** @param folders stand in for the loop's own, for a transcript from another machine. */
  redact: <Value extends JsonValue>(value: Value, folders?: Folders) => Promise<Value>;
  context: ContextSource | undefined;
  counter: TokenCounter | undefined;
  lessons_file: LoopOptions['lessons_file'];
  rules: Rule[];
  surroundings: Surroundings;
}

export function createServices({
  store,
  project,
  all_projects,
  redactor,
  root,
  home,
  context,
  counter,
  lessons,
  lessons_file,
  rules = [],
  surroundings = {},
}: LoopOptions): Services {
  const folders = { root, home };
  const redact: Services['redact'] = (value, where = folders) => scrubJson(value, where, redactor);
  const own =
    store && project !== undefined && !all_projects ? projectPlans(store, project) : store;
  const entries = lessons && checkLessons(lessons);
  const repository = store?.patterns ?? new MemoryPatternRepository();
  const applied = entries && applyAtOnce(repository, { project, redact }, entries);
  // A home folder tells teammates apart, and unlike a host's name it outlasts a network or a container.
  const machine = home && sha256(home).slice(0, 12);
  return {
    decisions: new DecisionService({
      repository: own?.decisions,
      redactor: (value) => redact(value),
      restore: (value) => mapStrings(value, (text) => restoreFolders(text, folders)),
    }),
    patterns: new ErrorPatternService({ repository: applied?.repository ?? repository, machine }),
    plans: own?.plans ?? new MemoryPlanLog(),
    transaction: async (work, options) => {
      await applied?.done();
      return store ? store.transaction(work, options) : work();
    },
    project,
    folders,
    redact,
    context,
    counter,
    lessons_file,
    rules: [...compileRules(entries ?? []), ...rules],
    surroundings,
  };
}
