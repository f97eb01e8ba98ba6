import { ErrorPatternService } from './error-pattern-service';

export const ok = (command, output = '') => ({ command, exit_code: 0, output });
export const fails = (command, output, exit_code = 1) => ({ command, exit_code, output });
export const notFound = (command, program = command.split(' ')[0]) =>
  fails(command, `bash: line 1: ${program}: command not found`, 127);
export const call = (tool, input, error?) => ({
  tool,
  input,
  outcome: error ? 'failed' : 'ok',
  output: error ?? '',
});
export const edit = (file_path, old_string = 'a', new_string = 'b') =>
  call('Edit', { file_path, old_string, new_string });

/** One project's plans, an hour apart, on one service. */
export class History {
  readonly service: ErrorPatternService;
  #plans = 0;

  constructor(repository?, machine?) {
    this.service = new ErrorPatternService({ repository, machine });
  }

  /** The id of the latest plan. */
  get plan_id() {
    return `plan ${this.#plans}`;
  }

  /** Resolves to the last action's observation. */
  async plan(...actions) {
    const at = new Date(Date.UTC(2026, 0, 1, ++this.#plans));
    let observation;
    for (const action of actions)
      observation = await this.service.observe({
        project: 'shop',
        plan_id: this.plan_id,
        at,
        ...action,
      });
    return observation;
  }

  async plans(count, ...actions) {
    for (let index = 0; index < count; index++) await this.plan(...actions);
  }

  /** The matches for a command or a call, in a new plan unless one is named. */
  async check(action, plan_id = 'next') {
    const fields = typeof action === 'string' ? { command: action } : action;
    return (await this.service.check({ project: 'shop', plan_id, ...fields })).matches;
  }

  /** The lessons that a new plan is told at its start. */
  async brief() {
    return (await this.service.topLessons({ project: 'shop' })).matches;
  }

  async only() {
    const patterns = await this.service.list();
    if (patterns.length !== 1) throw new Error(`There are ${patterns.length} patterns, not 1.`);
    return patterns[0];
  }
}
