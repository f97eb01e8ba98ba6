import {
  decisionDraftSchema,
  validate,
  ValidationError,
  type Decision,
  type DecisionDraft,
  type DecisionRecorder,
  type DecisionType,
  type Phase,
} from '@hardwon/core-types';
import * as z from 'zod';
import { Intake, type CapturedDraft } from '../recording/intake';
import type { Redactor } from '../recording/redact-changes';
import type { Recollection } from '../replay/recall';
import { describeDivergence, ReplayMissError } from '../replay/replay-miss';
import { StepKeys } from '../replay/step-keys';
import { openStep } from './open-step';
import type { Answer, Briefing, Choice, Decided, OpenStep, Question } from './choices';

export interface DecisionHookOptions {
  /** Steps are replayed only if it also has `recall`, as a `DecisionService` does. */
  recorder: DecisionRecorder & { recall?(step: DecisionDraft): Promise<Recollection> };
  plan_id: string;
  /** The parent of each decision that names none. Without it they are roots. */
  parent_decision_id?: string | null;
  /** Told of failed writes and of divergences. The default is `console`. */
  logger?: { warn(message: string, details: Record<string, unknown>): void };
  redactor?: Redactor;
  /** Makes `decide` and `begin` reject with a `ReplayMissError` where a step would have to run. */
  strict?: boolean;
}

/** Stands in for the option until it is chosen, so that the rest is checked before the step runs. */
const UNDECIDED = '?';

/** What the hooks of both phases share. One hook serves one run of its plan. */
export abstract class DecisionHook {
  readonly #phase: Phase;
  readonly #options: DecisionHookOptions;
  readonly #intake: Intake;
  readonly #keys = new StepKeys();

  protected constructor(phase: Phase, options: DecisionHookOptions) {
    const { plan_id, parent_decision_id } = decisionDraftSchema.shape;
    validate(z.object({ plan_id, parent_decision_id }), options, 'options');
    if (typeof options.recorder?.record !== 'function') {
      throw new ValidationError('recorder', 'must have a record method, as a DecisionService does');
    }
    this.#phase = phase;
    this.#options = { ...options };
    this.#intake = new Intake(options.redactor);
  }

  recordResourceSelection(choice: Choice): Promise<Decision> {
    return this.record('resource_selection', choice);
  }

  recordSubplanSpawn(choice: Choice): Promise<Decision> {
    return this.record('subplan_spawn', choice);
  }

  recordSubplanParallelSpawn(choice: Choice): Promise<Decision> {
    return this.record('subplan_parallel_spawn', choice);
  }

  /**
   * Answers from the record if this step was decided before, with the same context, and that
   * decision stands. Otherwise calls `choose` and records what it returns.
   */
  async decide<Result = undefined>(
    step: Question,
    choose: (briefing: Briefing) => Answer<Result> | Promise<Answer<Result>>,
  ): Promise<Decided<Result>> {
    if (typeof choose !== 'function') throw new ValidationError('choose', 'must be a function');
    const open = await this.begin<Result>(step);
    if (open.replayed) return open.decision;
    try {
      return await open.record(
        await choose({ guidance: open.guidance, divergence: open.divergence }),
      );
    } catch (error) {
      open.abandon();
      throw error;
    }
  }

  /** `decide` in two halves, for an answer that arrives later, as at the end of a stream. */
  async begin<Result = undefined>(step: Question): Promise<OpenStep<Result>> {
    const draft = this.#capture({ ...step, chosen_option: UNDECIDED });
    const { key, release } = this.#keys.claim(draft);
    draft.key = key;
    const found = await this.#recall(draft, key).catch((error: unknown) => {
      release();
      throw error;
    });
    const write = (complete: DecisionDraft) => this.#write(this.#intake.capture(complete));
    return openStep(draft, found, { write, release });
  }

  protected async record(decision_type: DecisionType, choice: Choice): Promise<Decision> {
    return this.#write(this.#capture({ ...choice, decision_type }));
  }

  #capture(given: Partial<DecisionDraft>): CapturedDraft {
    const { plan_id, parent_decision_id: usual = null } = this.#options;
    const { parent_decision_id = usual } = given;
    return this.#intake.capture({ ...given, plan_id, parent_decision_id, phase: this.#phase });
  }

  async #recall(draft: CapturedDraft, key: string): Promise<Recollection> {
    const { recorder, strict, plan_id } = this.#options;
    const found = (await recorder.recall?.(await this.#intake.redact(draft))) ?? {
      status: 'new',
      corrections: [],
    };
    if (found.status === 'recorded') return found;
    if (strict) throw new ReplayMissError(key, found);
    const { divergence } = found;
    if (divergence)
      this.#warn(`A step of plan ${plan_id} runs again: ${describeDivergence(divergence)}.`, {
        key,
        decision_id: divergence.decision_id,
      });
    return found;
  }

  async #write(draft: CapturedDraft): Promise<Decision> {
    try {
      return await this.#options.recorder.record(await this.#intake.redact(draft));
    } catch (error) {
      const { plan_id, decision_type } = draft;
      const cause = error instanceof Error ? error.message : String(error);
      this.#warn(`Could not record a decision of plan ${plan_id}: ${cause}`, {
        plan_id,
        decision_type,
      });
      throw error;
    }
  }

  #warn(message: string, details: Record<string, unknown>): void {
    try {
      (this.#options.logger ?? console).warn(message, details);
    } catch {
      // A broken logger must not hide the fault that it was told of, or stop the agent.
    }
  }
}
