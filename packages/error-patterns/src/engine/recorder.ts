import type { ActionInput } from '@hardwon/core-types';
import { asOfNow } from './lapse';
import { isSameCause } from './same-cause';
import { indexPattern } from './index-pattern';
import { SEVERAL_PLANS, WORKING_PLANS_TO_RETIRE } from './status';
import { tallyFix } from './tally-fix';
import { countFailure, newPattern, patternId } from '../model/new-pattern';
import type { ErrorPattern, EvidenceEvent, Fix } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import type { Blame } from './kind';
import { RECOVERY_CALLS, remember, type PlanState } from './plan-state';

/** One action in its plan. */
export interface Context extends Pick<ActionInput, 'action_id'> {
  project: string | null;
  plan_id: string;
  at: string;
  state: PlanState;
}

const MOST_TRIGGERED = 50;
const KEPT_TRIGGERS = 20;

/** Writes what one action shows into the patterns and their evidence. Use it inside `exclusively`. */
export class Recorder {
  constructor(
    readonly repository: PatternRepository,
    readonly context: Context,
  ) {}

  /** The project's observed patterns, of any status, that have one of the triggers. */
  async triggeredBy(triggers: string[]): Promise<ErrorPattern[]> {
    const { project } = this.context;
    const options = { live_only: false, limit: MOST_TRIGGERED };
    const found = await this.repository.findByTriggers(project, [...new Set(triggers)], options);
    return found.filter((pattern) => pattern.cause && pattern.project === project);
  }

  async failed(kind: ErrorPattern['kind'], failure: Blame): Promise<ErrorPattern> {
    const { at, plan_id, state } = this.context;
    const { cause } = failure;
    const pattern = await this.#patternFor(kind, failure);
    const events = await this.#events(pattern);
    if (events.includes('warned') && (await this.#note(pattern, 'ignored', cause.call)))
      pattern.failed_after_warning += 1;

    const first = await this.#note(pattern, 'failed', cause.call);
    // An old transcript may be read late, and says nothing about today.
    const outdated =
      pattern.working_plans > 0 &&
      (await this.repository.listEvidence(pattern.id)).some(
        (seen) => seen.event === 'worked' && seen.at > at && seen.plan_id !== plan_id,
      );
    if (first) pattern.plans += 1;
    if (!outdated) {
      if (pattern.status === 'retired') {
        pattern.regressed = true;
        await this.#note(pattern, 'regressed', cause.call);
      }
      if (first || state.cleared.includes(pattern.id)) pattern.failing_plans += 1;
      pattern.working_plans = 0;
    }
    state.cleared = state.cleared.filter((id) => id !== pattern.id);

    countFailure(pattern, cause.line, at);
    pattern.calls_lost += 1;
    // It may have come from a lessons file, which needn't say what kind it is.
    pattern.origin = 'observed';
    pattern.kind = kind;
    if (!pattern.cause || at >= pattern.last_seen_at) pattern.cause = cause;
    pattern.triggers = triggersAfter(pattern, failure);
    await this.save(pattern);
    return pattern;
  }

  /** The plan got past the failure. Each plan speaks for its fixes once. */
  async recovered({ pattern_id, counted }: { pattern_id: string; counted: number }, fixes: Fix[]) {
    const [pattern] = await this.repository.get([pattern_id]);
    if (!pattern) return;
    pattern.calls_lost += Math.min(
      Math.max(this.context.state.calls - counted - 1, 0),
      RECOVERY_CALLS,
    );
    if (fixes[0] && (await this.#note(pattern, 'fixed', fixes[0].text))) {
      for (const fix of fixes) pattern.fixes = tallyFix(pattern.fixes, fix);
    }
    await this.save(pattern);
  }

  /** The pattern's trigger worked, and no fix explains why. */
  async worked(pattern_id: string, call: string): Promise<void> {
    const { state, at } = this.context;
    if (state.cleared.includes(pattern_id)) return;
    state.cleared = remember(state.cleared, pattern_id);
    const [pattern] = await this.repository.get([pattern_id]);
    if (!pattern || pattern.working_plans >= WORKING_PLANS_TO_RETIRE) return;

    if ((await this.#events(pattern)).includes('failed')) {
      // The plan mended the project itself, or the failure was a passing one.
      pattern.failing_plans = Math.max(pattern.failing_plans - 1, 0);
    } else if (at < pattern.last_seen_at) return;
    else if (pattern.status === 'candidate') {
      if (pattern.failing_plans === 0) return;
      pattern.failing_plans = 0;
    } else if (await this.#note(pattern, 'worked', call)) {
      pattern.working_plans += 1;
      if (pattern.working_plans === WORKING_PLANS_TO_RETIRE) {
        pattern.failing_plans = 0;
        await this.#note(pattern, 'retired', call);
      }
    }
    await this.save(pattern);
  }

  /** The missing path has been made. That settles it, unless another path was meant all along. */
  async supplied(pattern_id: string): Promise<void> {
    const [pattern] = await this.repository.get([pattern_id]);
    if (!pattern || pattern.fixes.length > 0 || this.context.at < pattern.last_seen_at) return;
    await this.repository.save(indexPattern({ ...pattern, failing_plans: 0 }));
  }

  /** Its trigger worked in a folder below its own. */
  async workedIn(pattern_id: string, folder: string): Promise<void> {
    const [pattern] = await this.repository.get([pattern_id]);
    if (!pattern) return;
    pattern.working_folders = remember(pattern.working_folders, folder);
    await this.save(pattern);
  }

  save(pattern: ErrorPattern): Promise<void> {
    return this.repository.save(indexPattern(pattern));
  }

  async #patternFor(
    kind: ErrorPattern['kind'],
    { trigger, identity, cause }: Blame,
  ): Promise<ErrorPattern> {
    const { project, at } = this.context;
    const id = patternId(
      project,
      kind,
      cause.folder ?? '',
      ...(identity ?? [trigger, cause.signature]),
    );
    const [known] = await asOfNow(this.repository, await this.repository.get([id]));
    if (known) return known;
    // A pattern that was filed by another version's signature keeps its id.
    const older = identity ? [] : await this.triggeredBy([trigger]);
    return (
      older.find((pattern) => pattern.cause && isSameCause(pattern.cause, cause)) ??
      newPattern({ id, project, kind, origin: 'observed' }, at)
    );
  }

  async #events({ id }: ErrorPattern): Promise<EvidenceEvent[]> {
    const evidence = await this.repository.listEvidence(id, this.context.plan_id);
    return evidence.map(({ event }) => event);
  }

  #note({ id }: ErrorPattern, event: EvidenceEvent, detail: string): Promise<boolean> {
    const { plan_id, at, action_id = null } = this.context;
    return this.repository.addEvidence({
      pattern_id: id,
      plan_id,
      event,
      at,
      count: 1,
      action_id,
      detail,
    });
  }
}

function triggersAfter(
  { triggers, failing_plans }: ErrorPattern,
  { trigger, broader }: Blame,
): string[] {
  const all = [...new Set([...triggers, trigger])].slice(-KEPT_TRIGGERS);
  const is_general = failing_plans >= SEVERAL_PLANS && all.length >= SEVERAL_PLANS;
  return broader !== undefined && (is_general || triggers.includes(broader)) ? [broader] : all;
}
