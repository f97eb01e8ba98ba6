import type { ErrorPattern, Evidence } from '../model/pattern';
import type { IndexedPattern, PatternRepository, PlanNotes } from './pattern-repository';

/** One project's share of the repository. */
class Shelf {
  readonly by_trigger = new Map<string, Set<string>>();
  readonly by_term = new Map<string, Set<string>>();
  readonly searchable = new Set<string>();
  readonly notes = new Map<string, PlanNotes>();
  readonly actions = new Set<string>();
  set_aside = new Map<string, number>();
  lessons_digest: string | undefined;
  queue: Promise<unknown> = Promise.resolve();
}

/** Keeps patterns for the life of the process. */
export class MemoryPatternRepository implements PatternRepository {
  readonly #entries = new Map<string, IndexedPattern>();
  readonly #evidence = new Map<string, Map<string, Evidence[]>>();
  readonly #shelves = new Map<string | null, Shelf>();

  exclusively<Result>(project: string | null, work: () => Promise<Result>): Promise<Result> {
    const shelf = this.#shelf(project);
    const result = shelf.queue.then(work);
    shelf.queue = result.catch(() => undefined);
    return result;
  }

  async save(entry: IndexedPattern): Promise<void> {
    const { id, project, triggers } = entry.pattern;
    const shelf = this.#shelf(project);
    this.#unindex(id);
    this.#entries.set(id, structuredClone(entry));
    for (const trigger of triggers) open(shelf.by_trigger, trigger, () => new Set()).add(id);
    for (const term of entry.terms) open(shelf.by_term, term, () => new Set()).add(id);
    if (entry.terms.length > 0) shelf.searchable.add(id);
  }

  async get(ids: string[]): Promise<ErrorPattern[]> {
    return structuredClone(this.#find(ids));
  }

  async delete(id: string): Promise<boolean> {
    this.#unindex(id);
    this.#evidence.delete(id);
    return this.#entries.delete(id);
  }

  async list({ project, id_prefix = '', shared }: Parameters<PatternRepository['list']>[0] = {}) {
    const ids = [...this.#entries.keys()].filter((id) => id.startsWith(id_prefix)).sort();
    return structuredClone(
      this.#find(ids)
        .filter((found) => project === undefined || (found.project ?? project) === project)
        .filter((found) => !shared || found.curation.shared),
    );
  }

  async findByTriggers(
    project: string | null,
    triggers: string[],
    { live_only, limit }: { live_only: boolean; limit: number },
  ): Promise<ErrorPattern[]> {
    const ids = this.#visible(project).flatMap(({ by_trigger }) =>
      triggers.flatMap((trigger) => [...(by_trigger.get(trigger) ?? [])]),
    );
    const found = this.#find(ids).filter(({ status }) => !live_only || status === 'live');
    return found.slice(0, limit).map((pattern) => structuredClone(pattern));
  }

  async countTerms(project: string | null, terms: string[]) {
    const frequencies = new Map<string, number>();
    let total = 0;
    for (const { by_term, searchable } of this.#visible(project)) {
      total += searchable.size;
      for (const term of new Set(terms)) {
        const count = by_term.get(term)?.size ?? 0;
        if (count > 0) frequencies.set(term, count + (frequencies.get(term) ?? 0));
      }
    }
    return { total, frequencies };
  }

  async findByTerms(project: string | null, terms: string[], limit: number) {
    const pairs = [];
    for (const { by_term } of this.#visible(project)) {
      for (const term of terms) {
        for (const pattern_id of by_term.get(term) ?? []) {
          if (pairs.length >= limit) return pairs;
          pairs.push({ term, pattern_id });
        }
      }
    }
    return pairs;
  }

  async top(project: string | null, limit: number): Promise<ErrorPattern[]> {
    return [...this.#entries.values()]
      .filter(({ pattern, rank }) => rank > 0 && (pattern.project ?? project) === project)
      .sort((a, b) => b.rank - a.rank || (a.pattern.id < b.pattern.id ? 1 : -1))
      .slice(0, limit)
      .map(({ pattern }) => structuredClone(pattern));
  }

  async addEvidence(evidence: Evidence): Promise<boolean> {
    const by_plan = open(this.#evidence, evidence.pattern_id, () => new Map<string, Evidence[]>());
    const events = open(by_plan, evidence.plan_id, () => []);
    const known = events.find(({ event }) => event === evidence.event);
    if (known) known.count += evidence.count;
    else events.push({ ...evidence });
    return known === undefined;
  }

  async listEvidence(pattern_id: string, plan_id?: string): Promise<Evidence[]> {
    const by_plan = this.#evidence.get(pattern_id);
    const found = plan_id === undefined ? [...(by_plan?.values() ?? [])] : [by_plan?.get(plan_id)];
    return found
      .flatMap((events) => events ?? [])
      .map((evidence) => ({ ...evidence }))
      .sort((a, b) => a.at.localeCompare(b.at));
  }

  async getNotes(project: string | null, plan_id: string): Promise<PlanNotes | undefined> {
    return structuredClone(this.#shelf(project).notes.get(plan_id));
  }

  async saveNotes(notes: PlanNotes): Promise<void> {
    this.#shelf(notes.project).notes.set(notes.plan_id, structuredClone(notes));
  }

  async latestPlanStarts(project: string | null, limit: number): Promise<string[]> {
    const starts = Array.from(this.#shelf(project).notes.values(), (notes) => notes.started_at);
    return starts.sort().reverse().slice(0, limit);
  }

  async latestNotes(project: string | null, limit: number): Promise<PlanNotes[]> {
    const all = [...this.#shelf(project).notes.values()];
    all.sort((a, b) => a.started_at.localeCompare(b.started_at));
    return structuredClone(all.reverse().slice(0, limit));
  }

  async claimAction(project: string | null, _plan_id: string, action_id: string) {
    const { actions } = this.#shelf(project);
    return actions.size < actions.add(action_id).size;
  }

  async getLessonsDigest(project: string | null): Promise<string | undefined> {
    return this.#shelf(project).lessons_digest;
  }

  async saveLessonsDigest(project: string | null, digest: string): Promise<void> {
    this.#shelf(project).lessons_digest = digest;
  }

  async addSetAside(project: string | null, reason: string): Promise<void> {
    const { set_aside } = this.#shelf(project);
    set_aside.set(reason, (set_aside.get(reason) ?? 0) + 1);
  }

  async replaceSetAside(project: string | null, counts: Record<string, number>): Promise<void> {
    this.#shelf(project).set_aside = new Map(Object.entries(counts));
  }

  async countSetAside({ project }: { project?: string } = {}): Promise<Record<string, number>> {
    const counts: Record<string, number> = {};
    const shelves = project === undefined ? this.#shelves.values() : [this.#shelf(project)];
    for (const { set_aside } of shelves) {
      for (const [reason, count] of set_aside) counts[reason] = count + (counts[reason] ?? 0);
    }
    return counts;
  }

  #shelf(project: string | null): Shelf {
    return open(this.#shelves, project, () => new Shelf());
  }

  #visible(project: string | null): Shelf[] {
    return [...new Set([project, null])].map((name) => this.#shelf(name));
  }

  #find(ids: string[]): ErrorPattern[] {
    return [...new Set(ids)].flatMap((id) => this.#entries.get(id)?.pattern ?? []);
  }

  #unindex(id: string): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    const shelf = this.#shelf(entry.pattern.project);
    for (const trigger of entry.pattern.triggers) shelf.by_trigger.get(trigger)?.delete(id);
    for (const term of entry.terms) shelf.by_term.get(term)?.delete(id);
    shelf.searchable.delete(id);
  }
}

function open<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}
