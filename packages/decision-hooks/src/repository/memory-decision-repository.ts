import type { Decision } from '@hardwon/core-types';
import type {
  DecisionEntry,
  DecisionRepository,
  PlanDecisions,
  Refusal,
  SnapshotPart,
} from './decision-repository';

/** Keeps decisions for the life of the process. What it returns is the caller's own copy. */
export class MemoryDecisionRepository implements DecisionRepository {
  readonly #byId = new Map<string, Decision>();
  readonly #plans = new Map<string, Decision[]>();
  readonly #byKey = new Map<string, Decision[]>();
  readonly #corrections = new Map<string, Decision[]>();
  readonly #parts = new Map<string, SnapshotPart>();
  #lastWrite: Promise<unknown> = Promise.resolve();

  add(entry: DecisionEntry): Promise<Decision | Refusal> {
    const write = this.#lastWrite.then(() => this.#write(entry));
    this.#lastWrite = write.catch(() => undefined);
    return write;
  }

  async #write(entry: DecisionEntry): Promise<Decision | Refusal> {
    const { decision_id, plan_id, decision_type, key, correction } = entry.decision;
    const plan = this.#plans.get(plan_id) ?? [];
    if (!entry.reused.every((ref) => this.#parts.has(ref))) return 'missing_part';
    if (this.#byId.has(decision_id)) return 'duplicate_id';
    if (decision_type === 'prompt_definition' && plan.some(isStandingPrompt))
      return 'second_prompt';

    for (const id of (await entry.supersedes?.()) ?? []) {
      const superseded = this.#byId.get(id);
      if (superseded) superseded.superseded_by ??= decision_id;
    }
    for (const part of entry.parts) {
      if (!this.#parts.has(part.ref)) this.#parts.set(part.ref, part);
    }
    const decision = { ...entry.decision, sequence_number: plan.length + 1 };
    const kept = structuredClone(decision);
    this.#byId.set(decision_id, kept);
    file(this.#plans, plan_id, kept);
    if (key !== null) file(this.#byKey, JSON.stringify([plan_id, key]), kept);
    if (correction !== null) file(this.#corrections, plan_id, kept);
    return decision;
  }

  async get(decision_id: string): Promise<Decision | undefined> {
    return structuredClone(this.#byId.get(decision_id));
  }

  async list(plan_id: string): Promise<Decision[]> {
    return structuredClone(this.#plans.get(plan_id) ?? []);
  }

  async listByKey(plan_id: string, key: string): Promise<Decision[]> {
    return structuredClone(this.#byKey.get(JSON.stringify([plan_id, key])) ?? []);
  }

  async listCorrections(plan_id: string): Promise<Decision[]> {
    return structuredClone(this.#corrections.get(plan_id) ?? []);
  }

  async latest(plan_id: string): Promise<Decision | undefined> {
    return structuredClone(this.#plans.get(plan_id)?.at(-1));
  }

  async findIds(prefix: string, limit: number): Promise<string[]> {
    return [...this.#byId.keys()]
      .filter((id) => id.startsWith(prefix))
      .sort()
      .slice(0, limit);
  }

  async plans(): Promise<PlanDecisions[]> {
    const plans = [...this.#plans].map(([plan_id, decisions]) => {
      const times = decisions.map((decision) => decision.created_at);
      return {
        plan_id,
        decisions: decisions.length,
        superseded: decisions.filter((decision) => decision.superseded_by !== null).length,
        corrections: this.#corrections.get(plan_id)?.length ?? 0,
        first_at: times.reduce((a, b) => (a < b ? a : b)),
        last_at: times.reduce((a, b) => (a > b ? a : b)),
      };
    });
    return plans.sort((a, b) => b.last_at.localeCompare(a.last_at));
  }

  async dependentPlans(plan_id: string): Promise<string[]> {
    const isInPlan = (id: string | null) => id !== null && this.#byId.get(id)?.plan_id === plan_id;
    const depends = (decision: Decision) =>
      isInPlan(decision.parent_decision_id) || decision.influenced_by.some(isInPlan);
    return [...this.#plans]
      .filter(([other, decisions]) => other !== plan_id && decisions.some(depends))
      .map(([other]) => other);
  }

  async getPart(ref: string): Promise<SnapshotPart | undefined> {
    return this.#parts.get(ref);
  }

  async getPartChains(refs: string[]): Promise<SnapshotPart[]> {
    const found: SnapshotPart[] = [];
    const wanted = new Set(refs);
    for (const ref of wanted) {
      const part = this.#parts.get(ref);
      if (part) found.push(part);
      if (part?.previous) wanted.add(part.previous);
    }
    return found;
  }
}

function isStandingPrompt({ decision_type, superseded_by }: Decision): boolean {
  return decision_type === 'prompt_definition' && superseded_by === null;
}

function file(index: Map<string, Decision[]>, name: string, decision: Decision): void {
  const decisions = index.get(name);
  if (decisions) decisions.push(decision);
  else index.set(name, [decision]);
}
