import { HardwonError, newId, type Plan } from '@hardwon/core-types';
import { qualifyPlanId, type Batch, type Loop, type Write } from '@hardwon/loop';
import { PlanHistory } from './history';
import type { PlanOptions } from './options';

/** Several queries of a distant server, and less than a user notices beside a model's time. */
const DEADLINE_MS = 200;

const warn = (error: Error) => console.warn(`hardwon: ${error.message}`);

/** A run's way to the store. Its reads have a deadline, its writes are queued, and neither rejects. */
export class PlanStore {
  /** The loop whose methods don't wait for the queue. */
  readonly loop: Loop;
  /** As it is stored. Where the id that was given is another user's, this run has one of its own. */
  plan_id: string;
  /** Becomes the root of a plan that has none. */
  task: string | undefined;
  readonly deadline_ms: number;
  /** After a read has failed, the run makes no more. */
  gave_up = false;
  /** It outlives the run, for a later one that would resume it. */
  readonly record = { has_gap: false };
  readonly #given_id: string;
  readonly #began = new Date();
  readonly #begun = new WeakSet<Batch>();

  constructor(
    loop: Loop,
    private readonly kind: Pick<Plan, 'source' | 'imported'>,
    readonly options: PlanOptions,
  ) {
    this.loop = loop.background.direct;
    this.deadline_ms = options.deadline_ms ?? DEADLINE_MS;
    this.plan_id = this.#given_id = options.plan_id ?? newId();
  }

  /** Gives undefined if the store fails or is late, which is reported. */
  async read<Result>(
    work: () => Promise<Result>,
    deadline_ms = this.deadline_ms,
  ): Promise<Result | undefined> {
    try {
      return this.gave_up ? undefined : await this.loop.background.read(work, deadline_ms);
    } catch (fault) {
      this.gave_up = true;
      return void this.report(fault);
    }
  }

  /** What the plan's earlier runs recorded, with what they have queued. */
  async readHistory(deadline_ms?: number): Promise<PlanHistory | undefined> {
    if (this.options.plan_id === undefined) return new PlanHistory();
    const { background, plans, decisions } = this.loop;
    const found = await this.read(async () => {
      await background.queue.flush(this.#given_id);
      const plan = await this.#ownPlan((plan_id) => plans.getPlan(plan_id));
      return { plan, steps: plan && (await decisions.list(plan.plan_id)) };
    }, deadline_ms);
    this.plan_id = found?.plan?.plan_id ?? this.plan_id;
    return found && new PlanHistory(found.steps);
  }

  /** `store` finds the plan started, and `plan_id` final. */
  write({ store, ...write }: Omit<Write, 'plan_id' | 'onLost' | 'transaction'>): void {
    this.loop.background.write({
      ...write,
      plan_id: this.#given_id,
      store: async (batch) => {
        // This also takes the plan's lock, which must come before any other.
        if (!this.#begun.has(batch)) await this.#startPlan();
        this.#begun.add(batch);
        return store(batch);
      },
      onLost: (fault) => this.lose(fault),
    });
  }

  /** A step is missing from the record. */
  lose(fault: unknown): void {
    this.record.has_gap = true;
    this.report(fault);
  }

  async flush(): Promise<void> {
    if (await this.loop.background.queue.flush(this.#given_id)) return;
    this.report(new HardwonError('timeout', `The store has yet to take plan ${this.plan_id}.`));
  }

  report(fault: unknown): void {
    const error = fault instanceof Error ? fault : new Error(String(fault), { cause: fault });
    const { onError = warn } = this.options;
    // A callback that throws or rejects has nobody left to tell.
    new Promise((resolve) => resolve(onError(error))).catch(() => undefined);
  }

  async #startPlan(): Promise<void> {
    const { user_id } = this.options;
    const start = { ...this.kind, user_id, task: this.task, at: this.#began };
    const plan = await this.#ownPlan((plan_id) => this.loop.startPlan({ ...start, plan_id }));
    this.plan_id = plan.plan_id;
  }

  /** Two users who are given one id must not share a plan, or one's results could answer the other. */
  async #ownPlan<Found extends Plan | undefined>(find: (plan_id: string) => Promise<Found>) {
    const { user_id } = this.options;
    const plan = await find(this.plan_id);
    const is_theirs = user_id === undefined || (plan?.user_id ?? user_id) === user_id;
    return is_theirs ? plan : find(qualifyPlanId(this.#given_id, user_id));
  }
}
