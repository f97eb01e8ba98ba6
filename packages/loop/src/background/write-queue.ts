import { HardwonError } from '@hardwon/core-types';
import pLimit from 'p-limit';
import type { LoopStore } from '../services';
import { endsWithin } from './ends-within';

/** The longest that a write is held back, and so the most that a crash loses. */
const HOLD_MS = 500;
/** Time for the last of a reply to reach the user. */
const AFTER_RUN_MS = 20;
/** A store has four connections to PostgreSQL, and reads need theirs. */
const BATCHES_AT_ONCE = 2;
/** Some minutes of a busy app, in about 100 MB. */
const MOST_CHARACTERS = 50_000_000;
/** What a write weighs beside its text. */
const LEAST_CHARACTERS = 5000;
/** Past this share of the bound, nothing is held back. */
const HURRY = 0.02;
/** How long `flush` waits for a store that stores nothing. */
const PATIENCE_MS = 10_000;

/** What the writes of one transaction share. */
export interface Batch {
  /** Leaves work to the transaction's end. Learning locks the whole project, so it goes there. */
  defer: (work: () => Promise<unknown>) => void;
}

export interface Write {
  /** A plan's writes are made in order. */
  plan_id: string;
  /** How much text it holds on to. */
  characters: number;
  /** Absent where nothing can be undone, as in memory. */
  transaction: LoopStore['transaction'] | undefined;
  /** It may be called again, if its transaction was undone. */
  store(batch: Batch): Promise<unknown>;
  /** Called if it wasn't stored. It must not throw. */
  onLost(error: unknown): void;
  /** It holds a failure, which the next run may want to know of. */
  teaches?: boolean;
  /** Its run is over, so nothing is gained by waiting for more. */
  ends_run?: boolean;
}

interface Lane {
  held: Write[];
  timer?: ReturnType<typeof setTimeout>;
  /** Ends when all that has left `held` is stored or lost. */
  sent: Promise<void>;
  /** What it holds waits only for its turn. */
  in_line?: boolean;
  teaches?: boolean;
  run_ended?: boolean;
}

/** Holds writes back from the request that makes them, and stores each plan's in one transaction. */
export class WriteQueue {
  readonly #lanes = new Map<string, Lane>();
  readonly #limit = pLimit(BATCHES_AT_ONCE);
  #characters = 0;
  #stored = 0;

  get is_empty(): boolean {
    return this.#lanes.size === 0;
  }

  /** Runs that have ended hold failures, and no other run is waiting to be stored. */
  get only_lessons_wait(): boolean {
    const lanes = [...this.#lanes.values()];
    return lanes.every(({ run_ended }) => run_ended) && lanes.some(({ teaches }) => teaches);
  }

  add(write: Write): void {
    const { plan_id, teaches = false, ends_run = false } = write;
    if (this.#characters >= MOST_CHARACTERS) {
      const message = `The store is too far behind, so a step of plan ${plan_id} was not recorded.`;
      return write.onLost(new HardwonError('queue_full', message));
    }
    const lane = this.#lanes.get(plan_id) ?? { held: [], sent: Promise.resolve() };
    this.#lanes.set(plan_id, lane);
    this.#characters += weigh([write]);
    lane.held.push(write);
    lane.teaches ||= teaches;
    lane.run_ended = ends_run;

    const send = () => void this.#send(plan_id, lane);
    if (this.#characters > MOST_CHARACTERS * HURRY) return send();
    if (ends_run) clearTimeout(lane.timer);
    if (ends_run || !lane.timer) lane.timer = setTimeout(send, ends_run ? AFTER_RUN_MS : HOLD_MS);
  }

  /** Stores what is queued now, or one plan's part of it. False if the store stopped answering. */
  async flush(plan_id?: string): Promise<boolean> {
    const lanes = [...this.#lanes].filter(([id]) => plan_id === undefined || id === plan_id);
    if (lanes.length === 0) return true;
    const sent = Promise.all(lanes.map(([id, lane]) => this.#send(id, lane)));
    for (let before; before !== this.#stored;) {
      before = this.#stored;
      if (await endsWithin(sent, PATIENCE_MS)) return true;
    }
    return false;
  }

  #send(plan_id: string, lane: Lane): Promise<void> {
    clearTimeout(lane.timer);
    lane.timer = undefined;
    if (lane.in_line || lane.held.length === 0) return lane.sent;
    lane.in_line = true;
    // The writes are taken only when their turn comes, so a store that lags gets larger batches.
    const store = async () => {
      lane.in_line = false;
      await this.#store(lane.held.splice(0));
      if (lane.held.length > 0) return;
      clearTimeout(lane.timer);
      this.#lanes.delete(plan_id);
    };
    return (lane.sent = lane.sent.then(() => this.#limit(store)));
  }

  /** If the batch fails, each write is tried alone: one bad write, or lost connection, costs no other. */
  async #store(writes: Write[]): Promise<void> {
    const alone = async () => {
      for (const write of writes)
        await this.#commit([write]).catch((error: unknown) => write.onLost(error));
    };
    await (writes[0]?.transaction ? this.#commit(writes).catch(alone) : alone());
    this.#characters -= weigh(writes);
  }

  async #commit(writes: Write[]): Promise<void> {
    const work = async () => {
      const deferred: (() => Promise<unknown>)[] = [];
      const batch: Batch = { defer: (later) => void deferred.push(later) };
      for (const write of writes) await write.store(batch);
      for (const later of deferred) await later();
    };
    await (writes[0]?.transaction?.(work) ?? work());
    this.#stored += 1;
  }
}

function weigh(writes: Write[]): number {
  return writes.reduce((sum, { characters }) => sum + characters + LEAST_CHARACTERS, 0);
}
