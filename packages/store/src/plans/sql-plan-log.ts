import type {
  Action,
  ActionFilter,
  JsonValue,
  Plan,
  PlanLog,
  PlanSummary,
} from '@hardwon/core-types';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import type { ActionRow, PlanRow } from './tables';
import { PACKED } from '../tables';

const ACTION_COLUMNS = [
  'action_id',
  'project',
  'plan_id',
  'decision_id',
  'at',
  'command',
  'tool',
  'input',
  'cwd',
  'exit_code',
  'outcome',
  'output',
] as const;

export class SqlPlanLog implements PlanLog {
  readonly #db: Database;
  readonly #upsertPlan;
  readonly #insertAction;
  readonly #selectAction;
  readonly #selectPlan;

  constructor(db: Database) {
    this.#db = db;
    this.#upsertPlan = db.prepare((row: PlanRow) =>
      db.sql
        .insertInto('plans')
        .values(row)
        .onConflict((conflict) =>
          conflict.column('plan_id').doUpdateSet({
            title: sql`coalesce(plans.title, excluded.title)`,
            user_id: sql`coalesce(plans.user_id, excluded.user_id)`,
            started_at: sql`case when excluded.started_at < plans.started_at
              then excluded.started_at else plans.started_at end`,
            last_active_at: sql`case when excluded.last_active_at > plans.last_active_at
              then excluded.last_active_at else plans.last_active_at end`,
          }),
        ),
    );
    this.#insertAction = db.prepare((row: ActionRow) =>
      db.sql
        .insertInto('actions')
        .values(row)
        .onConflict((conflict) => conflict.column('action_id').doNothing())
        .returning('position'),
    );
    this.#selectPlan = db.prepare(({ plan_id }: { plan_id: string }) =>
      db.sql.selectFrom('plans').selectAll().where('plan_id', '=', plan_id),
    );
    this.#selectAction = db.prepare(({ action_id }: { action_id: string }) =>
      db.sql.selectFrom('actions').select(ACTION_COLUMNS).where('action_id', '=', action_id),
    );
  }

  async savePlan(plan: Plan): Promise<void> {
    const { plan_id, project, user_id = null, title, source, started_at, last_active_at } = plan;
    const imported = Number(plan.imported);
    await this.#write(plan_id, () =>
      this.#upsertPlan({
        plan_id,
        project,
        user_id,
        title,
        source,
        imported,
        started_at,
        last_active_at,
      }),
    );
  }

  async getPlan(plan_id: string): Promise<Plan | undefined> {
    const [row] = await this.#selectPlan({ plan_id });
    return row && toPlan(row);
  }

  async latestPlan({ project, source }: Pick<Plan, 'project' | 'source'>) {
    const row = await this.#plans()
      .where('project', project === null ? 'is' : '=', project)
      .where('source', '=', source)
      .limit(1)
      .executeTakeFirst();
    return row && toPlan(row);
  }

  async listPlans({ project }: { project?: string } = {}): Promise<PlanSummary[]> {
    const actions = sql`select count(*) from actions where actions.plan_id = plans.plan_id`;
    const all = this.#plans().select([
      sql<number>`(${actions})`.as('actions'),
      sql<number>`(${actions} and outcome = 'failed')`.as('failed_actions'),
    ]);
    const rows = await (project === undefined ? all : all.where('project', '=', project)).execute();
    return rows.map(toPlan);
  }

  addAction(action: Action): Promise<boolean> {
    return this.#write(action.plan_id, () => this.insertAction(action));
  }

  /** `addAction`, for a caller whose transaction is already exclusive. */
  async insertAction(action: Action): Promise<boolean> {
    const columns = Object.fromEntries(ACTION_COLUMNS.map((name) => [name, action[name]]));
    const row = { ...columns, input: JSON.stringify(action.input) } as ActionRow;
    return (await this.#insertAction(this.#db.pack(row, PACKED.actions))).length > 0;
  }

  async getAction(action_id: string): Promise<Action | undefined> {
    return (await this.#selectAction({ action_id })).map(toAction)[0];
  }

  async listActions(plan_id: string, { decision_id, last }: ActionFilter = {}) {
    const newestFirst = this.#db.sql
      .selectFrom('actions')
      .select(ACTION_COLUMNS)
      .where('plan_id', '=', plan_id)
      .$if(decision_id !== undefined, (all) => all.where('decision_id', '=', decision_id ?? ''))
      .orderBy('at', 'desc')
      .orderBy('position', 'desc');
    const rows = await (last === undefined ? newestFirst : newestFirst.limit(last)).execute();
    return rows.reverse().map(toAction);
  }

  async listFailedDecisions(plan_id: string): Promise<string[]> {
    const rows = await this.#db.sql
      .selectFrom('actions')
      .select('decision_id')
      .where('plan_id', '=', plan_id)
      .where('outcome', '=', 'failed')
      .execute();
    return rows.flatMap(({ decision_id }) => decision_id ?? []);
  }

  #plans() {
    return this.#db.sql
      .selectFrom('plans')
      .selectAll()
      .orderBy('last_active_at', 'desc')
      .orderBy('plan_id', 'desc');
  }

  /** Takes the plan's key before any row's lock, as decisions do, so the two can't deadlock. */
  #write<Result>(plan_id: string, write: () => Promise<Result>): Promise<Result> {
    return this.#db.transaction(async () => {
      await this.#db.lock(`plan:${plan_id}`);
      return write();
    });
  }
}

export function toPlan<Row extends PlanRow>({ user_id, ...row }: Row) {
  return { ...row, imported: row.imported === 1, ...(user_id !== null && { user_id }) };
}

export function toAction(row: ActionRow): Action {
  return { ...row, input: JSON.parse(row.input) as JsonValue };
}
