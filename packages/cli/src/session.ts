import { homedir } from 'node:os';
import { ValidationError } from '@hardwon/core-types';
import { createLoop, type ContextSource, type Loop } from '@hardwon/loop';
import { StoreError } from '@hardwon/store';
import { commandName } from './command-name';
import { isDisabled } from './disabled';
import { printJson, printText, type Response } from './output/respond';
import { LessonsOnDisk } from './project/lessons-on-disk';
import { StoreAccess, type StoreAccessOptions } from './project/store-access';
import { compileRulesFiles } from './rules/compile-rules';
import { rulesIn } from './rules/rules-files';
import { surroundingsOf } from './rules/surroundings';

interface SessionOptions extends StoreAccessOptions {
  argv?: string[];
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

/** One call of the CLI: its arguments, its loop and its answer. */
export class Session extends StoreAccess {
  readonly argv: string[];
  readonly disabled = isDisabled();
  json: boolean;
  exit_code = 0;

  constructor({ argv = [], ...options }: SessionOptions = {}) {
    super(options);
    // A failed call is recorded with its arguments, and those of `forget` may be the text to erase.
    this.argv = commandName(argv) === 'forget' ? ['forget'] : argv;
    // A guess, for a usage error that comes before the flags are parsed.
    this.json = argv
      .slice(0, argv.includes('--') ? argv.indexOf('--') : undefined)
      .includes('--json');
  }

  applyFlags(flags: { json?: boolean; store?: string }): void {
    this.json = flags.json ?? false;
    if (flags.store?.trim() === '') throw new ValidationError('--store', 'must not be blank');
    this.store_flag = flags.store;
  }

  /** A session with the same flags, which reads the project's files afresh. */
  fork(cwd = this.cwd): Session {
    const session = new Session({ argv: this.argv, cwd });
    session.applyFlags({ json: this.json, store: this.store_flag && this.store_location });
    return session;
  }

  async loop(access: Access, { context, onFaultyLessons }: LoopOptions = {}): Promise<Loop> {
    const store = await (access === 'write' ? this.store() : this.storeToRead());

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
    const own = [...this.warnings].map(([rule_name, message]) => ({ rule_name, message }));
    const warnings = [...own, ...(response.warnings ?? [])];
    (this.json ? printJson : printText)({ ...response, warnings }, folders);
    this.exit_code = response.exit_code ?? 0;
  }
}
