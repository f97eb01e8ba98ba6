import {
  actionInputSchema,
  nonBlankSchema,
  NotFoundError,
  validate,
  ValidationError,
  type ActionInput,
} from '@hardwon/core-types';
import * as z from 'zod';
import { countRule } from './rules/count-rule';
import { record } from './rules/record';
import { revise, reword } from './rules/revise';
import { applyLessons } from './rules/shared-lessons';
import { checkAction } from './engine/check-action';
import { forgetShown, markShown } from './engine/mark-shown';
import { search } from './guidance/search';
import { topLessons } from './guidance/top-lessons';
import { Replay } from './engine/replay';
import { indexPattern } from './engine/index-pattern';
import { observe, recognize, type Observation } from './engine/observe';
import { asOfNow } from './engine/as-of-now';
import { DEFAULT_LIMIT, toGuidance, type Guidance, type Match } from './model/guidance';
import * as inputs from './model/inputs';
import type { ErrorPattern, Evidence } from './model/pattern';
import type { Report, Statistics } from './model/report';
import { buildReport, LONG_HISTORY } from './report/report';
import { summarizePatterns } from './report/statistics';
import { MemoryPatternRepository } from './repository/memory-pattern-repository';
import type { PatternRepository } from './repository/pattern-repository';

/**
 * Learns from failures, and says which of them are about to recur. It keeps no state of its own,
 * so any number of services and processes can share one repository.
 */
export class ErrorPatternService {
  readonly #repository: PatternRepository;

  readonly #machine: string | undefined;

  /** @param options.machine any name for this machine, where several share the repository. */
  constructor({
    repository,
    machine,
  }: { repository?: PatternRepository | undefined; machine?: string | undefined } = {}) {
    this.#machine = machine;
    this.#repository = repository ?? new MemoryPatternRepository();
  }

  /**
   * Learns from an action that has run. After a failure, says what is known about it.
   * `judged` says that its `outcome` comes from `judgeOutcome` already.
   */
  async observe(
    action: ActionInput,
    { judged = false, is_new = false } = {},
  ): Promise<Observation> {
    return observe(this.#repository, validate(actionInputSchema, action, 'action'), {
      judged,
      is_new,
      machine: this.#machine,
    });
  }

  /** What `observe` would say of a failure, in one query and with no write. */
  async recognize(action: ActionInput): Promise<Guidance> {
    return recognize(this.#repository, validate(actionInputSchema, action, 'action'));
  }

  /** A service in memory with the project's most valuable lessons, whose searches need no query. */
  async copyLessons({ project, limit }: inputs.Scope & { limit: number }) {
    const repository = new MemoryPatternRepository();
    const best = await asOfNow(
      this.#repository,
      await this.#repository.top(project ?? null, limit),
    );
    const live = best.filter(({ status }) => status === 'live');
    for (const pattern of live) await repository.save(indexPattern(pattern));
    return {
      copy: new ErrorPatternService({ repository, machine: this.#machine }),
      size: live.length,
    };
  }

  /** Counts a failure under a description, which is added if it is new. */
  async recordFailure(failure: inputs.FailureInput): Promise<ErrorPattern> {
    return record(this.#repository, validate(inputs.failureSchema, failure, 'failure'));
  }

  /** Like `recordFailure`, for advice that comes with no failure to count. */
  async add(lesson: inputs.LessonInput): Promise<ErrorPattern> {
    return record(this.#repository, validate(inputs.lessonSchema, lesson, 'lesson'));
  }

  /** Before a task: the patterns that its text is about. */
  async match(text: string, options: inputs.SearchOptions = {}): Promise<Guidance> {
    const { project = null, limit } = validate(inputs.searchSchema, options, 'options');
    const found = await search(
      this.#repository,
      project,
      validate(z.string(), text, 'text'),
      this.#machine,
    );
    return toGuidance(found, limit);
  }

  /** Before any task: the project's most valuable live lessons. */
  async topLessons(options: inputs.SearchOptions = {}): Promise<Guidance> {
    const { project = null, limit } = validate(inputs.searchSchema, options, 'options');
    return toGuidance(
      await topLessons(this.#repository, project, limit ?? DEFAULT_LIMIT, this.#machine),
      limit,
    );
  }

  /** Before an action. It never writes, and makes one query when it has nothing to say. */
  async check(action: ActionInput): Promise<Guidance> {
    const valid = validate(actionInputSchema, action, 'action');
    return toGuidance(await checkAction(this.#repository, valid, this.#machine));
  }

  /** Notes that a plan is being shown these patterns. Resolves to those that are new to it. */
  async markShown(shown: inputs.Shown): Promise<string[]> {
    return markShown(this.#repository, validate(inputs.shownSchema, shown, 'shown'));
  }

  /** After a conversation was compacted: every pattern is new to it again. */
  async forgetShown(listener: inputs.Listener): Promise<void> {
    return forgetShown(this.#repository, validate(inputs.listenerSchema, listener, 'listener'));
  }

  async get(id: string): Promise<ErrorPattern | undefined> {
    return (await asOfNow(this.#repository, await this.#repository.get([checkId(id)])))[0];
  }

  /** The id that starts with `prefix`. Rejects unless there is exactly one. */
  async resolve(prefix: string, scope: inputs.Scope = {}): Promise<string> {
    const { project } = validate(inputs.scopeSchema, scope, 'scope');
    const found = await this.#repository.list({ project, id_prefix: checkId(prefix) });
    const [first] = found;
    if (!first) throw new NotFoundError('pattern', prefix);
    if (found.length === 1 || first.id === prefix) return first.id;
    throw new ValidationError('id', `is the start of ${found.length} ids; give more of it`);
  }

  /** Patterns of every status, the most frequent first. With no project, those of all projects. */
  async list(scope: inputs.Scope = {}): Promise<ErrorPattern[]> {
    const found = await this.#repository.list(validate(inputs.scopeSchema, scope, 'scope'));
    return (await asOfNow(this.#repository, found)).sort((a, b) => b.frequency - a.frequency);
  }

  /** What happened to a pattern, plan by plan, oldest first. */
  async evidence(id: string): Promise<Evidence[]> {
    return this.#repository.listEvidence(checkId(id));
  }

  async statistics(scope: inputs.Scope = {}): Promise<Statistics> {
    return summarizePatterns(await this.list(scope));
  }

  /** The lessons by preventable cost, what awaits approval, and what was set aside. */
  async report(scope: inputs.Scope = {}): Promise<Report> {
    const patterns = await this.list(scope);
    const project = scope.project ?? patterns[0]?.project ?? null;
    const plan_starts = await this.#repository.latestPlanStarts(project, LONG_HISTORY);
    return buildReport(patterns, await this.#repository.countSetAside(scope), plan_starts);
  }

  /** Replaces the fields that are given. Later learning changes the counts, not these words. */
  async edit(id: string, edit: inputs.PatternEdit): Promise<ErrorPattern> {
    const valid = validate(inputs.editSchema, edit, 'edit');
    return revise(this.#repository, checkId(id), (pattern) => reword(pattern, valid));
  }

  /** Makes a pattern live whatever its evidence, and lets a suppression be taught as its fix. */
  async approve(id: string): Promise<ErrorPattern> {
    return revise(this.#repository, checkId(id), (pattern) => {
      pattern.curation = { ...pattern.curation, approved: true, muted: false };
      pattern.working_plans = 0;
      for (const fix of pattern.fixes) delete fix.unapproved;
    });
  }

  /** A muted pattern is still counted, and never shown. */
  async mute(id: string, muted = true): Promise<ErrorPattern> {
    const valid = validate(z.boolean(), muted, 'muted');
    return revise(this.#repository, checkId(id), ({ curation }) => void (curation.muted = valid));
  }

  /** Resolves to false if there was no such pattern. One that fails again is learned again. */
  async delete(id: string): Promise<boolean> {
    const [pattern] = await this.#repository.get([checkId(id)]);
    if (!pattern) return false;
    return this.#repository.exclusively(pattern.project, () => this.#repository.delete(id));
  }

  /**
   * Makes a team's list of lessons hold here: its wording, its mutes and the lessons that this store
   * lacks. One dropped from the list goes back to what was learned. Resolves to how many changed.
   */
  async applyLessons(
    shared: inputs.SharedLessons,
    prepare?: (changed: inputs.LessonEntry[]) => Promise<inputs.LessonEntry[]>,
  ): Promise<number> {
    const valid = validate(inputs.sharedLessonsSchema, shared, 'lessons');
    return applyLessons(this.#repository, valid, prepare);
  }

  /** Makes sure that a rule has a record and, given a plan, adds a call that broke it. */
  async countRule(match: Match, plan_id?: string, action_id?: string): Promise<void> {
    return countRule(this.#repository, match, plan_id, action_id);
  }

  /** Starts learning afresh in memory, with what people wrote and decided here. */
  async replay(scope: inputs.Scope = {}, { unmuted = false } = {}): Promise<Replay> {
    const { project } = validate(inputs.scopeSchema, scope, 'scope');
    const repository = new MemoryPatternRepository();
    const fresh = new ErrorPatternService({ repository });
    return new Replay(fresh, repository, this.#repository, project).start(unmuted);
  }

  /** The `digest` that `applyLessons` was last given. */
  async lessonsDigest(project?: string): Promise<string | undefined> {
    return this.#repository.getLessonsDigest(project ?? null);
  }
}

const checkId = (id: string) => validate(nonBlankSchema, id, 'id');
