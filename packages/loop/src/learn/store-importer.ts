import {
  cutMiddle,
  NotFoundError,
  ValidationError,
  type Action,
  type TranscriptAction,
  type TranscriptMessage,
  type TranscriptPlan,
  type TranscriptPrompt,
} from '@hardwon/core-types';
import type { DecisionService } from '@hardwon/decision-hooks';
import { storeAction } from '../observe';
import type { Services } from '../services';
import { startPlan } from '../plans';
import { recordPrompt } from '../prompts';
import { Conversations, type Extension } from './conversations';
import { findStored, type Importer } from './importer';
import type { Run } from './runs';
import type { TranscriptRedactor } from './transcript-redactor';
import type { Tally } from './tally';

/** A batch holds the store's lock for about a tenth of a second; a hook waits a second for it. */
const BATCH = { writes: 256, characters: 500_000 };
/** A smaller batch is stored as plain text. */
const BULK_CHARACTERS = 32_000;
/** On a distant server a batch takes longer, and is cut into turns of this length. */
const TURN_MS = 200;
const LONGEST_TASK = 200_000;

const PRUNED = { role: 'system', content: '[hardwon pruned the earlier messages]' } as const;

interface Write extends Extension {
  place: Pick<TranscriptAction, 'file' | 'line'>;
  action: Action;
  rationale: string | null;
}

/** Redacts each call while the store is free, and writes them in short transactions. */
export class StoreImporter implements Importer {
  readonly #conversations = new Conversations();
  readonly #started = new Set<string>();
  #batch: (() => Promise<void>)[] = [];
  #characters = 0;
  /** What a turn does last: it widens each plan's span of time, and learns from its calls. */
  readonly #spans = new Map<string, () => Promise<unknown>>();
  readonly #lessons: (() => Promise<unknown>)[] = [];
  /** The file that each action and plan of the batch came from. */
  readonly #waiting = new Map<string, string>();

  /** @param recorder takes what is redacted already, so it need not redact under the lock. */
  constructor(
    private readonly services: Services,
    private readonly recorder: DecisionService,
    private readonly tally: Tally,
  ) {}

  get patterns() {
    return this.services.patterns;
  }

  async addPlan(plan: TranscriptPlan, { folders }: TranscriptRedactor): Promise<void> {
    const { plan_id, source, at } = plan;
    if (this.#started.has(plan_id)) return;
    this.#started.add(plan_id);
    const task = plan.task === null ? undefined : cutMiddle(plan.task, LONGEST_TASK);
    await this.#enqueue(task?.length ?? 0, async () => {
      const known = await this.services.plans.getPlan(plan_id);
      await startPlan({ ...this.services, folders }, { plan_id, task, source, at, imported: true });
      if (!known) this.tally.plans++;
    });
  }

  async addPrompt(prompt: TranscriptPrompt, { plan, redactor }: Run): Promise<void> {
    const thread = this.#conversations.find(prompt.file, prompt.plan_id);
    const text = await this.services.redact(prompt.text, redactor.folders);
    await this.addPlan(plan, redactor);
    await this.#enqueue(text.length, async () => {
      const services = { ...this.services, decisions: this.recorder };
      const recorded = await recordPrompt(services, { ...prompt, text }, thread.parent);
      thread.parent = recorded?.decision_id ?? thread.parent;
    });
  }

  async addAction(event: TranscriptAction, plan: TranscriptPlan, redactor: TranscriptRedactor) {
    // A copy of an earlier file must find that file's calls stored.
    const ids = [event.action.action_id, plan.plan_id];
    if (ids.some((id) => (this.#waiting.get(id) ?? event.file) !== event.file)) await this.finish();

    redactor.noteCommand(event);
    const known = await findStored(this.services.plans, event);
    if (known) {
      this.tally.known_actions++;
      return this.#conversations.skip(event, known.decision_id);
    }

    const extension = this.#conversations.extend(event);
    const write: Write = {
      ...extension,
      place: { file: event.file, line: event.line },
      messages: await redactor.messages(extension.messages),
      rationale: await redactor.rationale(event),
      action: await redactor.action(event),
    };
    await this.addPlan(plan, redactor);
    for (const id of ids) this.#waiting.set(id, event.file);
    const size =
      write.action.output.length + write.messages.reduce((sum, one) => sum + sizeOf(one), 0);
    await this.#enqueue(size, () => this.#write(write, plan.source));
  }

  /** Does the work in the transaction that stores the last of what was added, or in a later one. */
  afterwards(work: () => Promise<void>): Promise<void> {
    return this.#enqueue(0, work);
  }

  async finish(): Promise<void> {
    const [batch, bulk] = [this.#batch, this.#characters >= BULK_CHARACTERS];
    this.#waiting.clear();
    [this.#batch, this.#characters] = [[], 0];
    const takeTurn = async () => {
      const end = performance.now() + TURN_MS;
      do await batch.shift()?.();
      while (batch.length > 0 && performance.now() < end);
      // One kind of work at a time is quicker than all kinds for each call.
      for (const work of [...this.#spans.values(), ...this.#lessons.splice(0)]) await work();
      this.#spans.clear();
    };
    // A batch meets plans and snapshot services in any order, so beside another writer it could deadlock.
    while (batch.length > 0) await this.services.transaction(takeTurn, { exclusive: true, bulk });
  }

  async #enqueue(characters: number, write: () => Promise<void>): Promise<void> {
    this.#batch.push(write);
    this.#characters += characters;
    if (this.#batch.length >= BATCH.writes || this.#characters >= BATCH.characters)
      await this.finish();
  }

  async #write(write: Write, source: string): Promise<void> {
    const { thread, from = thread.snapshot, messages, rationale } = write;
    try {
      const { action, is_new } = await storeAction(
        { ...this.services, decisions: this.recorder },
        write.action,
        {
          batched: true,
          defer: (learn) => this.#lessons.push(learn),
          decision: {
            parent_decision_id: thread.parent,
            rationale,
            context_append: { to: from, messages },
          },
        },
      );
      if (!is_new) return void this.tally.known_actions++;
      this.tally.addAction(action);
      const { plan_id, project, at } = action;
      const plan = { plan_id, project, source, imported: true, title: null };
      this.#spans.set(plan_id, () =>
        this.services.plans.savePlan({ ...plan, started_at: at, last_active_at: at }),
      );
      thread.snapshot = action.decision_id;
      thread.parent = action.decision_id ?? undefined;
    } catch (error) {
      // An old plan may be pruned while it is imported, and the decision to extend with it.
      if (error instanceof NotFoundError && from !== null) {
        thread.parent = undefined;
        return this.#write({ ...write, from: null, messages: [PRUNED, ...messages] }, source);
      }
      if (!(error instanceof ValidationError)) throw error;
      // What a hook recorded may be no conversation, and then there is none to extend.
      if (error.field === 'context_append.to') return this.#write({ ...write, from: null }, source);
      this.tally.addProblem({ kind: 'bad_line', ...write.place, cause: refusal(error) });
    }
  }
}

/** A call's input is seldom long, and measuring it would cost as much as storing it. */
const sizeOf = (message: TranscriptMessage) =>
  'content' in message ? message.content.length : 500;

export const refusal = (error: Error) => `has a call that can't be stored: ${error.message}`;
