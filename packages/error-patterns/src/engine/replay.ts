import type { ErrorPatternService } from '../error-pattern-service';
import { kindOf } from '../kinds';
import { newPattern } from '../model/new-pattern';
import type { ErrorPattern, EvidenceEvent } from '../model/pattern';
import type { PatternRepository } from '../repository/pattern-repository';
import { indexPattern } from './index-pattern';

/** What a plan was told is no part of its actions, so a replay can't find it again. */
const TOLD: EvidenceEvent[] = ['warned', 'reminded', 'blocked', 'ignored'];

const isLearned = ({ origin }: ErrorPattern) => origin === 'observed' || origin === 'refusal';
const isCurated = ({ curation }: ErrorPattern) => Object.values(curation).some(Boolean);

/** Learning started afresh beside a project's store, with what people wrote and decided there. */
export class Replay {
  /** @param patterns learns into `fresh`. Give it the project's actions in time order. */
  constructor(
    readonly patterns: ErrorPatternService,
    private readonly fresh: PatternRepository,
    private readonly store: PatternRepository,
    private readonly project: string | undefined,
  ) {}

  /** @param unmuted lets muted lessons speak, to show what they would have said. */
  async start(unmuted: boolean): Promise<this> {
    for (const stored of await this.store.list({ project: this.project })) {
      if (isLearned(stored) && !isCurated(stored)) continue;
      const seed = isLearned(stored) ? withoutCounts(stored) : stored;
      if (unmuted && seed.curation.muted)
        seed.curation = { ...seed.curation, muted: false, approved: !isLearned(seed) };
      await this.fresh.save(indexPattern(seed));
    }
    return this;
  }

  /** For each stored pattern that failed in the replay under another id, that id. */
  async successors(): Promise<Map<string, string>> {
    const learned = (await this.fresh.list({ project: this.project })).filter(hasFailed);
    const by_action = new Map<string, string[]>();
    for (const { id } of learned) {
      for (const action of await failedActions(this.fresh, id))
        by_action.set(action, [...(by_action.get(action) ?? []), id]);
    }
    const successors = new Map<string, string>();
    for (const { id, kind } of await this.#storedLearned()) {
      if (learned.some((one) => one.id === id)) continue;
      const ids = (await failedActions(this.store, id)).flatMap((one) => by_action.get(one) ?? []);
      // One action may be both a command's failure and a checker's finding.
      const votes = (one: ErrorPattern) =>
        kindOf(one).lapses === kindOf({ kind }).lapses
          ? ids.filter((each) => each === one.id).length
          : 0;
      const [best] = learned.filter(votes).sort((a, b) => votes(b) - votes(a));
      if (best) successors.set(id, best.id);
    }
    return successors;
  }

  /**
   * Puts what the replay learned in place of what the store had. A pattern that it didn't learn again
   * stays if a person decided on it, or if none of its plans was there to be replayed.
   */
  async adopt(replayed: Set<string>): Promise<void> {
    const { store, fresh, project } = this;
    const successors = await this.successors();
    const learned = (await fresh.list({ project })).filter(hasFailed);
    await store.exclusively(project ?? null, async () => {
      await store.replaceSetAside?.(project ?? null, await fresh.countSetAside({ project }));
      const before = await this.#storedLearned();
      for (const old of before) {
        if (isCurated(old) || learned.some(({ id }) => id === old.id)) continue;
        const evidence = await store.listEvidence(old.id);
        if (evidence.some(({ plan_id }) => replayed.has(plan_id))) await store.delete(old.id);
      }
      for (const pattern of learned) {
        const old = before.find(({ id }) => id === pattern.id);
        const told = (await store.listEvidence(pattern.id)).filter(({ event }) =>
          TOLD.includes(event),
        );
        const { curation, warned_plans, failed_after_warning } = old ?? pattern;
        // An approval was given to one fix, so only a mute passes to another id.
        const muted =
          !old && before.some((one) => one.curation.muted && successors.get(one.id) === pattern.id);
        const kept = {
          curation: { ...curation, ...(muted && { muted }) },
          warned_plans,
          failed_after_warning,
        };
        await store.delete(pattern.id);
        await store.save(indexPattern({ ...pattern, ...kept }));
        for (const evidence of [...(await fresh.listEvidence(pattern.id)), ...told])
          await store.addEvidence(evidence);
      }
    });
  }

  async #storedLearned(): Promise<ErrorPattern[]> {
    const { store, project } = this;
    const all = await store.list({ project });
    return all.filter((one) => isLearned(one) && one.project === (project ?? null));
  }
}

const hasFailed = (pattern: ErrorPattern) => isLearned(pattern) && pattern.frequency > 0;

/** What lets the engine know the pattern again, and what people decided about it. */
function withoutCounts(stored: ErrorPattern): ErrorPattern {
  const { id, project, kind, origin, pattern, preventive_checks, keywords, triggers } = stored;
  const wording = { pattern, preventive_checks, keywords, triggers };
  const { cause, curation, first_seen_at } = stored;
  return newPattern({ id, project, kind, origin, ...wording, cause, curation }, first_seen_at);
}

async function failedActions(repository: PatternRepository, id: string): Promise<string[]> {
  const evidence = await repository.listEvidence(id);
  return evidence.flatMap(({ event, action_id }) => (event === 'failed' && action_id) || []);
}
