import {
  nonBlankSchema,
  validate,
  type Decision,
  type DecisionDraft,
  type DecisionRecorder,
} from '@hardwon/core-types';
import { diffContexts, findStepBefore, type ContextDiff } from './comparison/diff-contexts';
import { diffSteps, type PlanDiff } from './comparison/diff-plans';
import { correct, type Correction, type CorrectionRequest } from './correction/correct';
import { buildTree, type DecisionTree } from './graph/decision-tree';
import { explain, type Explanation } from './graph/explain';
import { requireDecision, resolvePrefix } from './graph/find-decision';
import { DecisionWriter } from './recording/decision-writer';
import { Intake, type Restore } from './recording/intake';
import type { Ledger } from './recording/ledger';
import type { Redactor } from './recording/redact-changes';
import { recall, type Recollection } from './replay/recall';
import type { DecisionRepository, PlanDecisions } from './repository/decision-repository';
import { MemoryDecisionRepository } from './repository/memory-decision-repository';
import { readSnapshot, type RecordedContext } from './snapshot/context-snapshot';

export interface DecisionServiceOptions {
  /** The default keeps decisions in memory. */
  repository?: DecisionRepository;
  /** Applied before anything is hashed or stored, to all but ids and keys. */
  redactor?: Redactor;
  /**
   * Undoes what the redactor replaces without loss, such as a folder's path. Replay answers with
   * the restored value, and a result that it restores in full doesn't count as redacted.
   */
  restore?: Restore;
}

/**
 * Records decisions, and reads, explains and corrects them. All that it returns is plain JSON.
 * But for `get`, a method that is given an unknown decision's id rejects with a `NotFoundError`.
 */
export class DecisionService implements DecisionRecorder {
  readonly #repository: DecisionRepository;
  readonly #ledger: Ledger;

  constructor({
    repository = new MemoryDecisionRepository(),
    redactor,
    restore,
  }: DecisionServiceOptions = {}) {
    this.#repository = repository;
    this.#ledger = {
      repository,
      intake: new Intake(redactor, restore),
      writer: new DecisionWriter(repository),
    };
  }

  async record(draft: DecisionDraft): Promise<Decision> {
    const { intake, writer } = this.#ledger;
    return writer.write(await intake.redact(intake.capture(draft)));
  }

  /** What the record holds for the step with this draft's key and context. Hooks replay by it. */
  async recall(step: DecisionDraft): Promise<Recollection> {
    return recall(this.#ledger, this.#ledger.intake.capture(step));
  }

  /** Reverts a decision, or appends guidance to it, all at once or not at all. Deletes nothing. */
  correct(request: CorrectionRequest): Promise<Correction> {
    return correct(this.#ledger, request);
  }

  async get(decision_id: string): Promise<Decision | undefined> {
    return this.#repository.get(validate(nonBlankSchema, decision_id, 'decision_id'));
  }

  /** The id of the one decision that starts with the prefix. */
  resolve(prefix: string): Promise<string> {
    return resolvePrefix(this.#repository, prefix);
  }

  /** All of a plan's decisions in sequence, superseded ones too. */
  async list(plan_id: string): Promise<Decision[]> {
    return this.#repository.list(validate(nonBlankSchema, plan_id, 'plan_id'));
  }

  /** The decision that was recorded last, whether or not it stands. */
  async latest(plan_id: string): Promise<Decision | undefined> {
    return this.#repository.latest(validate(nonBlankSchema, plan_id, 'plan_id'));
  }

  /** A plan's corrections in sequence. Each one's `chosen_option` is its guidance. */
  async corrections(plan_id: string): Promise<Decision[]> {
    return this.#repository.listCorrections(validate(nonBlankSchema, plan_id, 'plan_id'));
  }

  /** Each plan that has a decision, most recently active first. */
  plans(): Promise<PlanDecisions[]> {
    return this.#repository.plans();
  }

  async tree(plan_id: string): Promise<DecisionTree> {
    return buildTree(
      plan_id,
      await this.list(plan_id),
      async (id) => (await this.get(id)) !== undefined,
    );
  }

  /** The context and state as they were recorded, key order included. */
  async context(decision_id: string): Promise<RecordedContext> {
    return readSnapshot(this.#repository, await this.#require(decision_id));
  }

  async explain(decision_id: string): Promise<Explanation> {
    return explain(this.#repository, await this.#require(decision_id));
  }

  /** How the context and state of `to` differ from those of `from`: by default, the step before. */
  async diffContexts({ from, to }: { from?: string; to: string }): Promise<ContextDiff> {
    const after = await this.#require(to);
    const before = await (from === undefined
      ? findStepBefore(this.#repository, after)
      : this.#require(from));
    return diffContexts(this.#repository, before, after);
  }

  /** How the standing decisions of two plans differ. */
  async diffPlans({ from, to }: { from: string; to: string }): Promise<PlanDiff> {
    return { from, to, ...diffSteps(await this.list(from), await this.list(to)) };
  }

  #require(decision_id: string): Promise<Decision> {
    return requireDecision(this.#repository, decision_id);
  }
}
