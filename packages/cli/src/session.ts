import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { createLoop, type ContextSource, type Loop } from '@hardwon/loop';
import { openStore, StoreError, type Store } from '@hardwon/store';
import { commandName } from './command-name';
import { isDisabled } from './disabled';
import { printJson, printText, type Response } from './output/respond';
import { LessonsOnDisk } from './project/lessons-on-disk';
import { Project } from './project/project';
import { isUrl, localStore, namedStore, projectStore, storeReach } from './project/store-location';
import { storeInWorkTree, takeOverStore } from './project/take-over';
import { isTrusted, type Reach } from './project/trust';
import { Queue } from './queue/queue';
import { takeIn } from './queue/take-in';
import { compileRulesFiles } from './rules/compile-rules';
import { rulesIn } from './rules/rules-files';
import { surroundingsOf } from './rules/surroundings';

interface SessionOptions {
  argv?: string[];
  cwd?: string;
  /** The longest wait for a locked or distant store. */
  timeout_ms?: number;
  /** For a hook: the time after which it leaves the rest of the queue to the next one. */
  until?: number;
}

interface LoopOptions {
  context?: ContextSource;
  /**
   * Told of a faulty lessons file, which otherwise rejects. What is being recorded would be lost,
   * so it goes on with the lessons as they last were.
   */
  onFaultyLessons?: (fault: Error) => void;
}

/** With `read`, a project that has no store yet is seen as empty, and nothing is created. */
type Access = 'read' | 'write';

const hasCode = (error: unknown, ...codes: StoreError['code'][]): error is StoreError =>
  error instanceof StoreError && codes.includes(error.code);

/** One call of the CLI. It opens the project and its store when they are first needed. */
export class Session {
  readonly argv: string[];
  readonly cwd: string;
  readonly disabled = isDisabled();
  json: boolean;
  exit_code = 0;
  /** Whether events are still waiting in the queue, after an attempt to store them. */
  is_behind = false;

  readonly #timeout_ms: number | undefined;
  readonly #until: number | undefined;
  readonly #warnings = new Map<string, string>();
  #store_flag: string | undefined;
  #project: Project | undefined;
  #caught_up: Promise<void> | undefined;
  #store: Promise<Store> | undefined;

  constructor({ argv = [], cwd = '.', timeout_ms, until }: SessionOptions = {}) {
    // A failed call is recorded with its arguments, and those of `forget` may be the text to erase.
    this.argv = commandName(argv) === 'forget' ? ['forget'] : argv;
    this.cwd = resolve(cwd);
    this.#timeout_ms = timeout_ms;
    this.#until = until;
    // A guess, for a usage error that comes before the flags are parsed.
    this.json = argv
      .slice(0, argv.includes('--') ? argv.indexOf('--') : undefined)
      .includes('--json');
  }

  applyFlags(flags: { json?: boolean; store?: string }): void {
    this.json = flags.json ?? false;
    if (flags.store?.trim() === '') throw new ValidationError('--store', 'must not be blank');
    this.#store_flag = flags.store;
  }

  /** A session with the same flags, which reads the project's files afresh. */
  fork(cwd = this.cwd): Session {
    const session = new Session({ argv: this.argv, cwd });
    session.applyFlags({ json: this.json, store: this.#store_flag && this.store_location });
    return session;
  }

  get project(): Project {
    return (this.#project ??= new Project(this.cwd));
  }

  /** The flag, then the environment, then the settings. A URL may hold a password. */
  get store_location(): string {
    const named = namedStore(this.#store_flag, this.cwd);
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
    this.#warnings.set(
      `untrusted_${reach.kind}`,
      `The project's "${reach.kind}" setting reaches outside it. Until you run "hardwon trust", ${meanwhile}.`,
    );
    return false;
  }

  /** Brings into the store what waits outside it. `store` and `loop` begin with this. */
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

  async loop(access: Access, { context, onFaultyLessons }: LoopOptions = {}): Promise<Loop> {
    const store = await (access === 'write' ? this.store() : this.#openToRead());

    const { id, root } = this.project;
    const loop = createLoop({
      store,
      project: id,
      all_projects: true,
      root,
      home: homedir(),
      context,
      lessons_file: () => LessonsOnDisk.of(this),
      ...(await this.rules()),
      redactor: store?.erased().redact,
    });
    await loop.applyLessonsFile().catch((fault: Error) => {
      if (!onFaultyLessons || fault instanceof StoreError) throw fault;
      onFaultyLessons(fault);
    });
    return loop;
  }

  /** What a loop needs to enforce the project's rules and the user's own. It opens no store. */
  async rules() {
    const rules = rulesIn(await compileRulesFiles(this.project));
    return { rules, surroundings: surroundingsOf(this.project) };
  }

  /** Prints the command's result, with this machine's folders in place of their placeholders. */
  respond(response: Response): void {
    const folders = response.verbatim ? {} : { root: this.project.root, home: homedir() };
    const own = [...this.#warnings].map(([rule_name, message]) => ({ rule_name, message }));
    const warnings = [...own, ...(response.warnings ?? [])];
    (this.json ? printJson : printText)({ ...response, warnings }, folders);
    this.exit_code = response.exit_code ?? 0;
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
      this.#warnings.set('earlier_store', message);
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
      this.#warnings.set(
        'queue',
        `The latest events are kept, but not yet stored. ${error.message}`,
      );
    }
  }

  /** A reader may have to apply the lessons file, so it gives up writing only where it must. */
  async #openToRead(): Promise<Store | undefined> {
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
