import { ValidationError, type TranscriptPlan } from '@hardwon/core-types';
import type { Services } from '../services';
import { TranscriptRedactor } from './transcript-redactor';
import { transcriptFolders } from './transcript-folders';

/** Runs whose task and recent output are kept. Older ones have had their first action by then. */
const MOST_RECENT = 8;

export interface Run {
  plan: TranscriptPlan;
  redactor: TranscriptRedactor;
}

/** The runs of one import. A sub-agent's file joins its run, and so keeps that run's root. */
export class Runs {
  readonly #runs = new Map<string, Run>();
  readonly #recent: Run[] = [];

  constructor(
    private readonly services: Services,
    private readonly roots: string[],
  ) {}

  get count(): number {
    return this.#runs.size;
  }

  open(plan: TranscriptPlan): Run {
    const folders =
      this.#runs.get(plan.plan_id)?.redactor.folders ??
      transcriptFolders(plan.root, this.roots, this.services.folders);
    const run = { plan, redactor: new TranscriptRedactor(this.services, folders) };
    this.#runs.set(plan.plan_id, run);

    const old = this.#recent.push(run) > MOST_RECENT ? this.#recent.shift() : undefined;
    if (old) {
      old.plan = { ...old.plan, task: null };
      old.redactor = new TranscriptRedactor(this.services, old.redactor.folders);
    }
    return run;
  }

  get(plan_id: string): Run {
    const run = this.#runs.get(plan_id);
    if (!run) throw new ValidationError('events', 'must give each plan before its actions');
    return run;
  }
}
