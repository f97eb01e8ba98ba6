import {
  nonBlankSchema,
  validate,
  type ActionInput,
  type AgentEvent,
  type Plan,
  type PlanLog,
  type TranscriptEvent,
  type Verdict,
} from '@hardwon/core-types';
import type { DecisionService } from '@hardwon/decision-hooks';
import type {
  ErrorPattern,
  ErrorPatternService,
  Guidance,
  LessonInput,
} from '@hardwon/error-patterns';
import * as z from 'zod';
import { afterQueue } from './background/after-queue';
import { Background } from './background/background';
import { brief, type Brief, type BriefRequest } from './brief/brief';
import { correct, type LoopCorrection, type LoopCorrectionRequest } from './correct';
import { curate, type Curated, type LessonChange } from './curate';
import { decide, record } from './decide';
import { restoreFolders } from './folders';
import { advise, block, check, show, type Showing } from './guidance';
import { learn, type Learning, type LearnOptions } from './learn/learn';
import { applyLessonsFile } from './lessons-file';
import { observe, type Observed, type ObserveOptions } from './observe';
import { enforce } from './rules';
import { createServices, type LoopOptions } from './services';
import { backtest, type Backtest, type BacktestOptions } from './replay/backtest';
import { addPrompt, listPrompts, type Prompt } from './prompts';
import { reflect, type Reflection, type ReflectRequest } from './reflect/reflect';
import { stats, type Stats } from './stats';
import type { TranscriptSource } from './learn/read-files';
import { findMentions, type Instructions, type Mention } from './learn/mentions';
import { teach } from './teach';
import { activePlan, startPlan, type Continuation, type PlanStart } from './plans';

/** One project's memory. Whatever its methods store is redacted first. */
export interface Loop {
  readonly project: string | undefined;
  /** A recorder for the decision hooks. It redacts too. */
  readonly decisions: DecisionService;
  /** For reading and curating. What is written through it is not redacted. */
  readonly patterns: ErrorPatternService;
  /** For reading. */
  readonly plans: PlanLog;

  /** Adds a plan, with its task as the root of its tree. `observe` doesn't need it. */
  startPlan(start?: PlanStart): Promise<Plan>;
  /** For an agent that is watched from outside: starts the plan, or records a later prompt in it. */
  addPrompt(start: PlanStart & { task: string }): Promise<void>;
  /** What users typed in the project's plans. */
  listPrompts(): Promise<Prompt[]>;
  /** What recurs but needs judgement, as text within a budget. */
  reflect(request: ReflectRequest): Promise<Reflection>;
  /** The lines of an agent's instructions that lead it to a known failure. */
  findCauses(instructions: Instructions[]): Promise<Mention[]>;
  /** The plan that a source is still working on, if there is one. */
  activePlan(continuation: Continuation): Promise<Plan | undefined>;
  /** Before a task: the most valuable lessons, then the patterns that the task is about. */
  advise(task?: string): Promise<Guidance>;
  /** Before a task: that guidance, the plan so far and code, within a budget. */
  brief(request: BriefRequest): Promise<Brief>;
  /** Before an action. It never writes. */
  check(action: ActionInput): Promise<Guidance>;
  /** After an action: stores it with its decision, and learns from it. */
  observe(action: ActionInput, options?: ObserveOptions): Promise<Observed>;
  /** Notes that a plan is shown this guidance, and gives the part that it hasn't seen before. */
  show(guidance: Guidance, showing: Showing): Promise<Guidance>;
  /** The part of an action's guidance that may stop it: sure to apply, and once in a plan or sub-agent. */
  block(guidance: Guidance, plan_id: string, context?: string): Promise<Guidance>;
  /** Before an action: the answer of the rules that stop it, if any do. No fault of the store rejects. */
  enforce(action: ActionInput): Promise<Verdict | undefined>;
  /** All of the above for an agent's event. Without `deny`, a learned lesson only warns. */
  decide(event: AgentEvent, options?: { deny?: boolean }): Promise<Verdict>;
  /** Only stores an agent's event, for one that is past answering. */
  record(event: AgentEvent): Promise<void>;
  /** Makes the store agree with the file. A faulty one rejects with its line, and changes nothing. */
  applyLessonsFile(): Promise<void>;
  /** Changes the store and the lessons file together, or neither. */
  curate(changes: LessonChange[]): Promise<Curated>;
  /** Adds a lesson that a person or an agent has put in words. */
  teach(lesson: LessonInput): Promise<ErrorPattern>;
  correct(request: LoopCorrectionRequest): Promise<LoopCorrection>;
  /** Puts this machine's folders back into stored text. Guidance and briefs have them already. */
  restore(text: string): string;
  /** Stores what is new in other agents' transcripts, learns from it, and reports. */
  learn(
    events: AsyncIterable<TranscriptEvent> | Iterable<TranscriptEvent> | TranscriptSource,
    options?: LearnOptions,
  ): Promise<Learning>;
  /** What agents were told since that time, what came of it, and each lesson's failures per plan. */
  stats(options?: { since?: Date }): Promise<Stats>;
  /** Each lesson's record over the stored plans, replayed in time order. It stores nothing. */
  backtest(options?: BacktestOptions): Promise<Backtest>;

  /** Stores the writes that SDK adapters have queued. Every other method waits for them too. */
  flush(): Promise<void>;
  /** For SDK adapters. `direct` is this loop without that wait, for the queued writes themselves. */
  readonly background: Background & { direct: Loop };
}

const optionsSchema = z.strictObject({
  project: nonBlankSchema.optional(),
  all_projects: z.boolean().optional(),
  redactor: z.custom((value) => typeof value === 'function', 'must be a function').optional(),
  context: z.unknown().optional(),
  counter: z.unknown().optional(),
  lessons: z.unknown().optional(),
  lessons_file: z.unknown().optional(),
  rules: z.unknown().optional(),
  surroundings: z.unknown().optional(),
  root: z.string().optional(),
  home: z.string().optional(),
  store: z
    .custom((store) => 'plans' in Object(store), 'must be an open store: await openStore(…)')
    .optional(),
});

export function createLoop(options: LoopOptions = {}): Loop {
  validate(optionsSchema, options, 'options');
  const services = createServices(options);
  const { project, decisions, patterns, plans } = services;
  const background = new Background(services, options.store);
  const { queue } = background;
  const loop: Loop = {
    project,
    decisions,
    patterns,
    plans,
    startPlan: (start) => startPlan(services, start),
    addPrompt: (start) => addPrompt(services, start),
    listPrompts: () => listPrompts(services),
    reflect: (request) => reflect(services, request),
    findCauses: async (instructions) =>
      findMentions(instructions, await patterns.list({ project })),
    activePlan: (continuation) => activePlan(services, continuation),
    advise: (task) => advise(services, task),
    brief: (request) => brief(services, request),
    check: (action) => check(services, action),
    observe: (action, details) => observe(services, action, details),
    show: (guidance, showing) => show(services, guidance, showing),
    block: (guidance, plan_id, context) => block(services, guidance, plan_id, context),
    decide: (event, { deny = true } = {}) => decide(loop, event, deny),
    record: async (event) => void (await record(loop, event)),
    applyLessonsFile: () => applyLessonsFile(services),
    curate: (changes) => curate(services, changes).finally(() => background.dropLessons()),
    enforce: (action) => enforce(services, action),
    stats: (period) => stats(services, period),
    backtest: (how) => backtest(services, how),
    teach: (lesson) => teach(services, lesson).finally(() => background.dropLessons()),
    async correct(request) {
      const correction = await correct(services, request);
      if (!correction.dry_run) background.corrected.add(correction.plan_id);
      background.dropLessons();
      return correction;
    },
    restore: (text) => restoreFolders(text, services.folders),
    learn: (events, how) => learn(services, options.store, events, how),
    flush: async () => void (await queue.flush()),
    get background() {
      return Object.assign(background, { direct: loop });
    },
  };
  return afterQueue(
    queue,
    {
      ...loop,
      // A hook's context must be copied when it calls, and its steps are never queued.
      decisions: afterQueue(queue, decisions, ['record', 'recall']),
      patterns: afterQueue(queue, patterns),
      plans: afterQueue(queue, plans),
    },
    ['restore', 'flush'],
  );
}
