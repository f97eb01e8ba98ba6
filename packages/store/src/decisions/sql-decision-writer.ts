import type { Decision } from '@hardwon/core-types';
import type { DecisionEntry, Refusal } from '@hardwon/decision-hooks';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { batches } from '../database/batches';
import { toDecisionRow } from './rows';
import type { SqlParts } from './sql-parts';
import type { DecisionRow, DecisionTables } from './tables';
import { PACKED } from '../tables';

type Place = Pick<Decision, 'decision_id' | 'plan_id' | 'parent_decision_id'>;

/** Stores a decision with its parts and links, and marks what it supersedes. */
export class SqlDecisionWriter {
  readonly #db: Database;
  readonly #parts: SqlParts;
  readonly #survey;
  readonly #insert;
  readonly #link;

  constructor(db: Database, parts: SqlParts) {
    this.#db = db;
    this.#parts = parts;
    // One read and a plain insert take SQLite less time than an insert that selects and returns.
    this.#survey = db.prepare(({ decision_id, plan_id, parent_decision_id }: Place) => {
      const decisions = db.sql.selectFrom('decisions');
      const planOf = (id: string | null) =>
        decisions.select('plan_id').where('decision_id', '=', id);
      return db.sql.selectNoFrom([
        decisions
          .select(({ fn }) => fn.max('sequence_number').as('last'))
          .where('plan_id', '=', plan_id)
          .as('last'),
        planOf(decision_id).as('taken_in'),
        planOf(parent_decision_id).as('parent_in'),
      ]);
    });
    this.#insert = db.prepare((row: DecisionRow) => db.sql.insertInto('decisions').values(row));
    this.#link = db.prepare(
      ({ source_decision_id, plan_id }: DecisionTables['decision_links']) => ({
        compile: () =>
          sql`insert into decision_links (source_decision_id, plan_id)
          select ${source_decision_id}, ${plan_id}
          where not exists (
            select 1 from decisions where decision_id = ${source_decision_id} and plan_id = ${plan_id}
          )
          on conflict do nothing`.compile(db.sql),
      }),
    );
  }

  add({ decision, parts, reused, supersedes }: DecisionEntry): Promise<Decision | Refusal> {
    const { decision_id, plan_id, parent_decision_id, decision_type } = decision;
    const write = async (): Promise<Decision | Refusal> => {
      await this.#db.lock(`plan:${plan_id}`);
      if (!(await this.#parts.hasAll(reused))) return 'missing_part';
      const [found] = await this.#survey({ decision_id, plan_id, parent_decision_id });
      if (found?.taken_in != null) return 'duplicate_id';
      if (decision_type === 'prompt_definition' && (await this.#hasPrompt(plan_id)))
        return 'second_prompt';
      const superseded = (await supersedes?.()) ?? [];

      const stored = { ...decision, sequence_number: (found?.last ?? 0) + 1 };
      await this.#insert(this.#db.pack(toDecisionRow(stored), PACKED.decisions));
      await this.#parts.add(parts);
      if (found?.parent_in !== plan_id || decision.influenced_by.length > 0)
        await this.addLinks(stored);
      for (const batch of batches(superseded)) {
        await this.#db.sql
          .updateTable('decisions')
          .set({ superseded_by: decision_id })
          .where('decision_id', 'in', batch)
          .where('superseded_by', 'is', null)
          .execute();
      }
      return stored;
    };
    // A revert may reach into any plan, so no writer runs beside it.
    return this.#db.transaction(write, supersedes ? 'exclusive' : 'write');
  }

  /** Brings `decision_links` up to date with a decision that has been inserted. */
  async addLinks({ plan_id, parent_decision_id, influenced_by }: Decision): Promise<void> {
    for (const source_decision_id of [parent_decision_id, ...influenced_by]) {
      if (source_decision_id !== null) await this.#link({ source_decision_id, plan_id });
    }
  }

  async #hasPrompt(plan_id: string): Promise<boolean> {
    const prompt = await this.#db.sql
      .selectFrom('decisions')
      .select('decision_id')
      .where('plan_id', '=', plan_id)
      .where('decision_type', '=', 'prompt_definition')
      .where('superseded_by', 'is', null)
      .executeTakeFirst();
    return prompt !== undefined;
  }
}
