import type {
  PlanLog,
  TranscriptAction,
  TranscriptEvent,
  TranscriptPlan,
} from '@hardwon/core-types';

/** A run that repeats this many calls of a known one is that run. It bounds what is held back. */
const MOST_COMPARED = 200;

/**
 * A log with no ids is named by how it begins, so that a copy, or the same log grown longer, adds
 * nothing twice. Another run may begin alike. This holds such a run's calls back while they repeat a
 * known plan's, and if the two then part, gives it a plan and action ids of its own.
 */
export async function* separateRuns(
  events: AsyncIterable<TranscriptEvent> | Iterable<TranscriptEvent>,
  plans: PlanLog,
): AsyncGenerator<TranscriptEvent> {
  const known = new KnownCalls(plans);
  let run: UnnamedRun | undefined;
  for await (const event of events) {
    if (event.type === 'plan') {
      yield* run?.release() ?? [];
      run = event.named_by_content && !event.empty ? new UnnamedRun(event, known) : undefined;
      if (!run) yield event;
    } else if (event.type === 'action' && event.action.plan_id === run?.plan.plan_id)
      yield* await run.add(event);
    else yield* [...((event.type === 'file' && run?.release()) || []), event];
  }
  yield* run?.release() ?? [];
}

/** The calls of the plans that are named by content, both stored and read so far. */
class KnownCalls {
  readonly #calls = new Map<string, Set<string>>();
  readonly #firstCalls = new Map<string, string>();

  constructor(private readonly plans: PlanLog) {}

  async of(plan_id: string): Promise<Set<string>> {
    const calls =
      this.#calls.get(plan_id) ??
      new Set((await this.plans.listActions(plan_id)).map(({ action_id }) => action_id));
    this.#calls.set(plan_id, calls);
    return calls;
  }

  /** The plan that has this first call: the one given, unless another had it before. */
  async owner(action_id: string, plan_id: string): Promise<string> {
    const owner =
      this.#firstCalls.get(action_id) ??
      (await this.plans.getAction(action_id))?.plan_id ??
      plan_id;
    this.#firstCalls.set(action_id, owner);
    return owner;
  }
}

class UnnamedRun {
  #plan_id: string;
  /** Added to action ids that another plan has too. */
  #suffix = '';
  #calls = new Set<string>();
  /** Undefined once the run's name is certain. */
  #held: TranscriptAction[] | undefined = [];

  constructor(
    readonly plan: TranscriptPlan,
    private readonly known: KnownCalls,
  ) {
    this.#plan_id = plan.plan_id;
  }

  /** Takes the next call, and gives the events that may now go on. */
  async add(event: TranscriptAction): Promise<TranscriptEvent[]> {
    const held = this.#held;
    if (!held) return [this.#rename(event)];

    const { action_id } = event.action;
    // A plan is named after its first result, and a call before its own.
    if (held.length === 0 && (await this.known.owner(action_id, this.#plan_id)) !== this.#plan_id)
      this.#suffix = `@${this.#plan_id}`;

    this.#calls = await this.known.of(this.#plan_id);
    if (held.length > 0 && this.#calls.size > held.length && !this.#repeats(action_id)) {
      // The id of the call at which they part is a digest of all that came before it.
      this.#plan_id = action_id;
      this.#suffix = `@${this.#plan_id}`;
      this.#calls = await this.known.of(this.#plan_id);
    }
    held.push(event);
    return this.#repeats(action_id) && held.length < MOST_COMPARED ? [] : this.release();
  }

  release(): TranscriptEvent[] {
    const held = this.#held;
    this.#held = undefined;
    if (!held) return [];
    return [{ ...this.plan, plan_id: this.#plan_id }, ...held.map((event) => this.#rename(event))];
  }

  #repeats(action_id: string): boolean {
    return this.#calls.has(action_id + this.#suffix);
  }

  #rename(event: TranscriptAction): TranscriptAction {
    const action_id = event.action.action_id + this.#suffix;
    if (this.#calls.size <= MOST_COMPARED) this.#calls.add(action_id);
    return { ...event, action: { ...event.action, action_id, plan_id: this.#plan_id } };
  }
}
