import type { Decision } from '@hardwon/core-types';
import type {
  DecisionEntry,
  DecisionRepository,
  PlanDecisions,
  Refusal,
  SnapshotPart,
} from '@hardwon/decision-hooks';
import type { Database } from '../database/database';
import { toDecision } from './rows';
import { SqlDecisionWriter } from './sql-decision-writer';
import { SqlParts } from './sql-parts';

type InPlan = { plan_id: string };

export class SqlDecisionRepository implements DecisionRepository {
  readonly #db: Database;
  readonly #parts: SqlParts;
  readonly #writer: SqlDecisionWriter;
  readonly #select;

  constructor(db: Database) {
    this.#db = db;
    this.#parts = new SqlParts(db);
    this.#writer = new SqlDecisionWriter(db, this.#parts);

    const all = () => db.sql.selectFrom('decisions').selectAll();
    const plan = ({ plan_id }: InPlan) => all().where('plan_id', '=', plan_id);
    this.#select = {
      id: db.prepare(({ decision_id }: { decision_id: string }) =>
        all().where('decision_id', '=', decision_id),
      ),
      plan: db.prepare((by: InPlan) => plan(by).orderBy('sequence_number')),
      latest: db.prepare((by: InPlan) => plan(by).orderBy('sequence_number', 'desc').limit(1)),
      key: db.prepare((by: InPlan & { key: string }) =>
        plan(by).where('key', '=', by.key).orderBy('sequence_number'),
      ),
      corrections: db.prepare((by: InPlan) =>
        plan(by).where('correction_mode', 'is not', null).orderBy('sequence_number'),
      ),
    };
  }

  add(entry: DecisionEntry): Promise<Decision | Refusal> {
    return this.#writer.add(entry);
  }

  async get(decision_id: string): Promise<Decision | undefined> {
    return (await this.#select.id({ decision_id })).map(toDecision)[0];
  }

  async list(plan_id: string): Promise<Decision[]> {
    return (await this.#select.plan({ plan_id })).map(toDecision);
  }

  async listByKey(plan_id: string, key: string): Promise<Decision[]> {
    return (await this.#select.key({ plan_id, key })).map(toDecision);
  }

  async listCorrections(plan_id: string): Promise<Decision[]> {
    return (await this.#select.corrections({ plan_id })).map(toDecision);
  }

  async latest(plan_id: string): Promise<Decision | undefined> {
    return (await this.#select.latest({ plan_id })).map(toDecision)[0];
  }

  async findIds(prefix: string, limit: number): Promise<string[]> {
    const rows = await this.#db.sql
      .selectFrom('decisions')
      .select('decision_id')
      .where('decision_id', '>=', prefix)
      .orderBy('decision_id')
      .limit(limit)
      .execute();
    return rows.map(({ decision_id }) => decision_id).filter((id) => id.startsWith(prefix));
  }

  plans(): Promise<PlanDecisions[]> {
    return this.#db.sql
      .selectFrom('decisions')
      .select(({ fn }) => [
        'plan_id',
        fn.countAll<number>().as('decisions'),
        fn.count<number>('superseded_by').as('superseded'),
        fn.count<number>('correction_mode').as('corrections'),
        fn.min('created_at').as('first_at'),
        fn.max('created_at').as('last_at'),
      ])
      .groupBy('plan_id')
      .orderBy('last_at', 'desc')
      .execute();
  }

  async dependentPlans(plan_id: string): Promise<string[]> {
    const rows = await this.#db.sql
      .selectFrom('decisions as source')
      .innerJoin('decision_links as link', 'link.source_decision_id', 'source.decision_id')
      .select('link.plan_id')
      .distinct()
      .where('source.plan_id', '=', plan_id)
      .where('link.plan_id', '!=', plan_id)
      .execute();
    return rows.map((row) => row.plan_id);
  }

  getPart(ref: string): Promise<SnapshotPart | undefined> {
    return this.#parts.get(ref);
  }

  getPartChains(refs: string[]): Promise<SnapshotPart[]> {
    return this.#parts.getChains(refs);
  }
}
