import type { ActionInput } from '@hardwon/core-types';
import { kindOf } from '../kinds';
import { countFailure } from '../model/new-pattern';
import type { ErrorPattern, EvidenceEvent, Fix } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { upToDate } from './as-of-now';
import { findPattern } from './find-pattern';
import { indexPattern } from './index-pattern';
import type { Blame } from './kind';
import {
  hasWorked,
  readState,
  RECOVERY_CALLS,
  remember,
  type Open,
  type PlanState,
} from './plan-state';
import { SEVERAL_PLANS } from './several-plans';
import { plansToRetire, taughtFix, withheldFix } from './status';
import { tallyFix, untallyFix } from './tally-fix';
import { addRuns, recordOf } from './count-runs';

/** One action in its plan. */
export interface Context extends Pick<ActionInput, 'action_id'> {
  project: string | null;
  plan_id: string;
  at: string;
  state: PlanState;
}

const MOST_TRIGGERED = 50;
const KEPT_TRIGGERS = 20;
/** How many plans are asked whether a trigger worked before it first failed. */
const EARLIER_PLANS = 6;

/** Writes what one action shows into the patterns and their evidence. Use it inside `exclusively`. */
export class Recorder {
  constructor(
    readonly repository: PatternRepository,
    readonly context: Context,
  ) {}

  /** A recorder for an earlier action of the same plan. */
  of(action: Partial<Context>): Recorder {
    return new Recorder(this.repository, { ...this.context, ...action });
  }

  /** The project's observed patterns, of any status, that have one of the triggers. */
  async triggeredBy(triggers: string[]): Promise<ErrorPattern[]> {
    if (triggers.length === 0) return [];
    const { project } = this.context;
    const options = { live_only: false, limit: MOST_TRIGGERED };
    const found = await this.repository.findByTriggers(project, [...new Set(triggers)], options);
    return found.filter((pattern) => pattern.cause && pattern.project === project).map(upToDate);
  }

  async failed(kind: ErrorPattern['kind'], blame: Blame): Promise<ErrorPattern> {
    const { at, state } = this.context;
    const { cause } = blame;
    const pattern = await findPattern(this, kind, blame);
    if (!pattern.cause) addRuns(pattern, 'worked', await this.#earlierSuccesses(kind, blame));
    const events = await this.#events(pattern);
    if (events.includes('warned') && (await this.#note(pattern, 'ignored', cause.call)))
      pattern.failed_after_warning += 1;

    const first = await this.#note(pattern, 'failed', cause.call);
    const had_worked = state.cleared.includes(pattern.id);
    if (first) pattern.plans += 1;
    if (!(await this.#isOutdated(pattern))) {
      if (pattern.status === 'retired') {
        pattern.regressed = true;
        await this.#note(pattern, 'regressed', cause.call);
      }
      // Such a trigger comes before its failure, so it was too early to call it a success.
      if (had_worked && kindOf({ kind }).lapses) addRuns(pattern, 'worked', -1);
      if (first || had_worked) addRuns(pattern, 'failed');
      if (first || (had_worked && !kindOf({ kind }).sometimes)) pattern.failing_plans += 1;
      pattern.working_plans = 0;
    }
    state.cleared = state.cleared.filter((id) => id !== pattern.id);

    countFailure(pattern, cause.line, at);
    pattern.calls_lost += 1;
    // It may have come from a lessons file, or from a version that knew fewer kinds.
    if (pattern.kind !== kind) pattern.fixes = [];
    pattern.origin = 'observed';
    pattern.kind = kind;
    if (!pattern.cause || at >= pattern.last_seen_at) pattern.cause = cause;
    if (cause.local && state.machine)
      pattern.machines = remember(pattern.machines ?? [], state.machine);
    pattern.triggers = triggersAfter(pattern, blame);
    await this.save(narrowed(pattern));
    return pattern;
  }

  /**
   * The plan got past the failure. Each plan speaks for its fixes once, unless it takes back its
   * `mistaken` one. Resolves to whether the fixes were counted.
   */
  async recovered({ pattern_id, counted }: Open, fixes: Fix[], mistaken?: Fix): Promise<boolean> {
    const [pattern] = await this.repository.get([pattern_id]);
    if (!pattern) return false;
    const [best] = fixes;
    const lost = Math.max(this.context.state.calls - counted - 1, 0);
    pattern.calls_lost += Math.min(lost, RECOVERY_CALLS);
    if (mistaken) pattern.fixes = untallyFix(pattern.fixes, mistaken);
    const counts =
      best !== undefined && (!!mistaken || (await this.#note(pattern, 'fixed', best.text)));
    // Calls without the word at fault were taken for successes of its trigger.
    if (counts && best.triggers && pattern.fixes.length === 0 && best.marks[0]?.startsWith('!'))
      addRuns(pattern, 'worked', -recordOf(pattern).worked);
    const unapproved = pattern.curation.approved ? { unapproved: true } : {};
    if (counts)
      for (const fix of fixes) pattern.fixes = tallyFix(pattern.fixes, { ...fix, ...unapproved });
    await this.save(narrowed(pattern));
    return counts;
  }

  /** The pattern's trigger worked, and no fix explains why. A plan says so once between failures. */
  async worked(pattern_id: string, call: string): Promise<void> {
    const { state, at } = this.context;
    if (state.cleared.includes(pattern_id)) return;
    state.cleared = remember(state.cleared, pattern_id);
    const [pattern] = await this.repository.get([pattern_id]);
    if (!pattern) return;
    const failed_here = (await this.#events(pattern)).includes('failed');
    const { sometimes = false, lapses = false } = kindOf(pattern);
    if (failed_here ? lapses : at < pattern.last_seen_at) return;

    addRuns(pattern, 'worked');
    if (failed_here) {
      // The plan mended the project itself, or the failure was a passing one.
      if (!sometimes) pattern.failing_plans = Math.max(pattern.failing_plans - 1, 0);
    } else if (pattern.status === 'candidate') {
      if (!sometimes && !lapses && pattern.fixes.length === 0) pattern.failing_plans = 0;
    } else if (!lapses && pattern.status !== 'retired') await this.#stoppedFailing(pattern, call);
    await this.save(pattern);
  }

  /** The missing path has been made. That settles it, unless another path was meant all along. */
  async supplied(pattern_id: string): Promise<void> {
    const [pattern] = await this.repository.get([pattern_id]);
    if (!pattern || taughtFix(pattern) || this.context.at < pattern.last_seen_at) return;
    await this.save({ ...pattern, failing_plans: 0 });
  }

  /** Its trigger worked in a folder below its own. */
  async workedIn(pattern_id: string, folder: string): Promise<void> {
    const [pattern] = await this.repository.get([pattern_id]);
    if (pattern)
      await this.save({ ...pattern, working_folders: remember(pattern.working_folders, folder) });
  }

  save(pattern: ErrorPattern): Promise<void> {
    return this.repository.save(indexPattern(pattern));
  }

  async #stoppedFailing(pattern: ErrorPattern, call: string): Promise<void> {
    if (!(await this.#note(pattern, 'worked', call))) return;
    pattern.working_plans += 1;
    if (pattern.working_plans < plansToRetire(pattern)) return;
    pattern.failing_plans = 0;
    // If a thing goes missing again, it is missing, however long it was there.
    if (pattern.cause?.named) pattern.record = { ...recordOf(pattern), recent: '' };
    await this.#note(pattern, 'retired', call);
  }

  /** An old transcript may be read late, and says nothing about today. */
  async #isOutdated({ id, working_plans }: ErrorPattern): Promise<boolean> {
    const { at, plan_id } = this.context;
    const evidence = working_plans > 0 ? await this.repository.listEvidence(id) : [];
    return evidence.some(
      (seen) => seen.event === 'worked' && seen.at > at && seen.plan_id !== plan_id,
    );
  }

  /** In how many of the latest plans a trigger that has only now failed was seen to work. */
  async #earlierSuccesses(kind: ErrorPattern['kind'], blame: Blame): Promise<number> {
    const { project, plan_id, state } = this.context;
    const notes = (await this.repository.latestNotes?.(project, EARLIER_PLANS)) ?? [];
    const others = notes.filter((one) => one.plan_id !== plan_id).map(readState);
    return [...others, ...(kindOf({ kind }).lapses ? [] : [state])].filter(
      (one) => hasWorked(one, blame) && (!blame.cause.local || one.machine === state.machine),
    ).length;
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

function triggersAfter({ triggers, failing_plans }: ErrorPattern, { trigger, broader }: Blame) {
  const all = [...new Set([...triggers, trigger])].slice(-KEPT_TRIGGERS);
  if (broader === undefined) return all;
  const others = all.filter((one) => !`${one} `.startsWith(`${broader.replace(/ \*.*/, '')} `));
  const is_general = Math.min(failing_plans, all.length - others.length) >= SEVERAL_PLANS;
  return is_general || triggers.includes(broader) ? [...others, broader] : all;
}

/** A proven fix shows which part of the call was at fault, where the error didn't. */
function narrowed(pattern: ErrorPattern): ErrorPattern {
  const fix = taughtFix(pattern) ?? withheldFix(pattern);
  if (fix?.triggers && fix.plans > 1 && !pattern.curation.shared) pattern.triggers = fix.triggers;
  return pattern;
}
