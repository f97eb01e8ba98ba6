import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { openStore, StoreError, type Store } from '@hardwon/store';
import { Queue } from '../queue/queue';
import { takeIn } from '../queue/take-in';
import { Project } from './project';
import { isUrl, localStore, namedStore, projectStore, storeReach } from './store-location';
import { storeInWorkTree, takeOverStore } from './take-over';
import { isTrusted, type Reach } from './trust';

export interface StoreAccessOptions {
  cwd?: string;
  /** The longest wait for a locked or distant store. */
  timeout_ms?: number;
  /** For a hook: the time after which it leaves the rest of the queue to the next one. */
  until?: number;
}

const hasCode = (error: unknown, ...codes: StoreError['code'][]): error is StoreError =>
  error instanceof StoreError && codes.includes(error.code);

/** Finds a folder's project and store, and opens each when it is first needed. */
export class StoreAccess {
  readonly cwd: string;
  /** What the user must be told, whatever the command, by the name of its cause. */
  readonly warnings = new Map<string, string>();
  /** Whether events are still waiting in the queue, after an attempt to store them. */
  is_behind = false;

  readonly #timeout_ms: number | undefined;
  readonly #until: number | undefined;
  protected store_flag: string | undefined;
  #project: Project | undefined;
  #caught_up: Promise<void> | undefined;
  #store: Promise<Store> | undefined;

  constructor({ cwd = '.', timeout_ms, until }: StoreAccessOptions) {
    this.cwd = resolve(cwd);
    this.#timeout_ms = timeout_ms;
    this.#until = until;
  }

  get project(): Project {
    return (this.#project ??= new Project(this.cwd));
  }

  /** The flag, then the environment, then the settings. A URL may hold a password. */
  get store_location(): string {
    const named = namedStore(this.store_flag, this.cwd);
    if (named !== undefined) return named;
    const { store } = this.project.settings;
    this.allows(storeReach(store, this.project));
    return projectStore(store, this.project);
  }

  /** Whether the store is the project's default one. */
  get is_local(): boolean {
    return this.store_location === localStore(this.project);
  }

  get has_store(): boolean {
    return isUrl(this.store_location) || existsSync(this.store_location);
  }

  /** Whether a setting may be followed. If not, the command's answer says so. */
  allows(reach: Reach | undefined): boolean {
    if (reach === undefined || isTrusted(this.project, reach)) return true;
    const meanwhile = reach.kind === 'store' ? 'the local store is used' : 'it is ignored';
    this.warnings.set(
      `untrusted_${reach.kind}`,
      `The project's "${reach.kind}" setting reaches outside it. Until you run "hardwon trust", ${meanwhile}.`,
    );
    return false;
  }

  /** Brings into the store what waits outside it. Opening the store begins with this. */
  catchUp(): Promise<void> {
    return (this.#caught_up ??= this.#takeOver().then(() => this.#takeIn()));
  }

  /** Opens the store, and creates it if need be. */
  async store(): Promise<Store> {
    await this.catchUp();
    // A file that isn't a store is refused before anything is created.
    if (this.has_store) await this.#open();
    this.project.keepId();
    return this.#open();
  }

  async close(): Promise<void> {
    // A store that failed to open has been reported where it was awaited.
    const store = await this.#store?.catch(() => undefined);
    this.#store = undefined;
    await store?.close();
  }

  async #takeOver(): Promise<void> {
    this.project.checkLocal();
    if (!this.is_local) return;
    await takeOverStore(this.project, this.#timeout_ms).catch((error: Error) => {
      if (hasCode(error, 'store_locked')) throw error;
      const message = `${storeInWorkTree(this.project)} was not taken over. ${error.message}`;
      this.warnings.set('earlier_store', message);
    });
  }

  async #takeIn(): Promise<void> {
    const queue = new Queue(this.store_location, this.project);
    if (queue.list({ held: this.#until === undefined }).length === 0) return;
    try {
      this.project.keepId();
      this.is_behind = !(await takeIn(queue, await this.#open(), this.project, this.#until));
    } catch (error) {
      // A command can still read a store that it can't write to.
      if (this.#until !== undefined || !hasCode(error, 'store_locked', 'store_readonly'))
        throw error;
      this.is_behind = true;
      this.warnings.set(
        'queue',
        `The latest events are kept, but not yet stored. ${error.message}`,
      );
    }
  }

  /** A reader may have to apply the lessons file, so it gives up writing only where it must. */
  protected async storeToRead(): Promise<Store | undefined> {
    await this.catchUp();
    if (!this.has_store) return undefined;
    return (this.#store = this.#open().catch((error: unknown) => {
      if (!hasCode(error, 'store_readonly')) throw error;
      return openStore(this.store_location, { readonly: true, timeout_ms: this.#timeout_ms });
    }));
  }

  #open(): Promise<Store> {
    return (this.#store ??= openStore(this.store_location, { timeout_ms: this.#timeout_ms }));
  }
}
