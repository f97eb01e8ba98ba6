import type { TranscriptAction, TranscriptPlan } from '@hardwon/core-types';
import { ErrorPatternService, toLessonEntry } from '@hardwon/error-patterns';
import { toInput } from '../observe';
import type { Services } from '../services';
import { findStored, type Importer } from './importer';
import type { TranscriptRedactor } from './transcript-redactor';
import type { Tally } from './tally';

/** Counts what the store lacks, and learns in memory from all that is read, stored or not. */
export class DryImporter implements Importer {
  readonly patterns = new ErrorPatternService();
  readonly #plans = new Set<string>();
  readonly #actions = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly tally: Tally,
  ) {}

  async addPlan({ plan_id }: TranscriptPlan): Promise<void> {
    if (this.#plans.has(plan_id)) return;
    this.#plans.add(plan_id);
    if (!(await this.services.plans.getPlan(plan_id))) this.tally.plans++;
  }

  async addAction(event: TranscriptAction, plan: TranscriptPlan, redactor: TranscriptRedactor) {
    const { action_id } = event.action;
    if (this.#actions.has(action_id)) return void this.tally.known_actions++;
    this.#actions.add(action_id);

    await this.patterns.observe(toInput(await redactor.action(event)));

    if (await findStored(this.services.plans, event)) return void this.tally.known_actions++;
    await this.addPlan(plan);
    this.tally.addAction(event.action);
  }

  /** The team's wording and mutes hold in a dry run too. */
  async finish(): Promise<void> {
    const { project } = this.services;
    const stored = await this.services.patterns.list({ project });
    const lessons = stored.filter(({ curation }) => curation.shared).map(toLessonEntry);
    await this.patterns.applyLessons({ project, lessons });
  }
}
