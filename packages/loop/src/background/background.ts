import { HardwonError, type ActionInput, type Verdict } from '@hardwon/core-types';
import type { ErrorPatternService, Guidance } from '@hardwon/error-patterns';
import { mapStrings, restoreFolders } from '../folders';
import { advise } from '../guidance';
import { prepareAction, toInput } from '../observe';
import { enforce, presumeVerdict } from '../rules';
import type { LoopStore, Services } from '../services';
import { endsWithin } from './ends-within';
import { WriteQueue, type Write } from './write-queue';

/** With this many reads past their deadline, the store is down, and more would only pile up. */
const MOST_OVERDUE = 32;
/** Requests are guided by this many of a project's best lessons. */
const MOST_LESSONS = 500;
/** So few cost little to read at each request. A copy of more is kept for `COPY_MS`. */
const FEW_LESSONS = 10;
const COPY_MS = 10_000;
/** Lets a run that follows a failure at once, as in a script or a test, be told of it. */
const LESSON_WAIT_MS = 100;

/** What the loops of one store share, since an app may make a loop for each request. */
interface Shared {
  queue: WriteQueue;
  corrected: Set<string>;
  overdue: number;
  lessons: Map<string | undefined, { copy: ErrorPatternService; until: number }>;
}

const SHARED = new WeakMap<LoopStore, Shared>();

function share(store: LoopStore | undefined): Shared {
  const known = store && SHARED.get(store);
  if (known) return known;
  const queue = new WriteQueue();
  const shared = { queue, corrected: new Set<string>(), overdue: 0, lessons: new Map() };
  store?.onFlush?.(() => queue.flush());
  if (store) SHARED.set(store, shared);
  return shared;
}

/** What an SDK adapter needs to keep the store off a request's path. Its reads write nothing. */
export class Background {
  readonly queue: WriteQueue;
  /** The plans that this process has corrected, until a run takes note. */
  readonly corrected: Set<string>;
  readonly #services: Services;
  readonly #shared: Shared;
  readonly #transaction: Write['transaction'];

  constructor(services: Services, store: LoopStore | undefined) {
    this.#services = services;
    this.#shared = share(store);
    this.#transaction = store && services.transaction;
    this.queue = this.#shared.queue;
    this.corrected = this.#shared.corrected;
  }

  write(write: Omit<Write, 'transaction'>): void {
    this.queue.add({ ...write, transaction: this.#transaction });
  }

  /** Rejects with the code `timeout` if the store takes longer than that. */
  async read<Result>(work: () => Promise<Result>, deadline_ms: number): Promise<Result> {
    const shared = this.#shared;
    if (shared.overdue >= MOST_OVERDUE)
      throw new HardwonError('timeout', 'The store has yet to answer earlier reads.');
    const result = work();
    if (await endsWithin(result, deadline_ms)) return result;
    shared.overdue += 1;
    void Promise.allSettled([result]).then(() => (shared.overdue -= 1));
    throw new HardwonError('timeout', `The store gave no answer in ${deadline_ms} ms.`);
  }

  /** `loop.advise` in at most one query. */
  async advise(task: string): Promise<Guidance> {
    if (this.queue.only_lessons_wait) await endsWithin(this.queue.flush(), LESSON_WAIT_MS);
    return advise({ ...this.#services, patterns: await this.#lessons() }, task);
  }

  /** What `loop.observe` would say of a failure, in one query. */
  async recognize(failure: ActionInput): Promise<Guidance> {
    const { patterns, folders } = this.#services;
    const action = await prepareAction(this.#services, failure, folders);
    const guidance = await patterns.recognize({ ...failure, ...toInput(action) });
    return mapStrings(guidance, (text) => restoreFolders(text, folders));
  }

  /** `loop.enforce`, which needs no promise where no rule is broken. If the store is late, the rule holds. */
  enforce(action: ActionInput, deadline_ms: number): Promise<Verdict | undefined> | undefined {
    const presumed = presumeVerdict(this.#services, action);
    // What a rule requires may have been done by a call that is still queued.
    const verdict = () => this.queue.flush().then(() => enforce(this.#services, action));
    return presumed && this.read(verdict, deadline_ms).catch(() => presumed);
  }

  /** Makes the next request read the lessons again. */
  dropLessons(): void {
    this.#shared.lessons.clear();
  }

  async #lessons(): Promise<ErrorPatternService> {
    const { patterns, project } = this.#services;
    const { lessons } = this.#shared;
    const known = lessons.get(project);
    if (known && known.until > Date.now()) return known.copy;
    // Requests that come while a large copy is renewed are given the old one.
    if (known) known.until = Date.now() + COPY_MS;
    const { copy, size } = await patterns.copyLessons({ project, limit: MOST_LESSONS });
    if (size > FEW_LESSONS) lessons.set(project, { copy, until: Date.now() + COPY_MS });
    else lessons.delete(project);
    return copy;
  }
}
