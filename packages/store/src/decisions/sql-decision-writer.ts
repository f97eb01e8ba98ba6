import type { Decision } from '@hardwon/core-types';
import type { DecisionEntry, Refusal } from '@hardwon/decision-hooks';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { batches } from './batches';
import { toDecisionRow } from './rows';
import type { SqlParts } from './sql-parts';
import type { DecisionRow, DecisionTables } from './tables';

/** Stores a decision with its parts and links, and marks what it supersedes. */
export class SqlDecisionWriter {
  readonly #db: Database;
  readonly #parts: SqlParts;
  readonly #insert;
  readonly #link;

  constructor(db: Database, parts: SqlParts) {
    this.#db = db;
    this.#parts = parts;
    this.#insert = db.prepare((row: DecisionRow) =>
      db.sql
        .insertInto('decisions')
        .values({
          ...row,
          sequence_number: sql`(select coalesce(max(sequence_number), 0) + 1 from decisions where plan_id = ${row.plan_id})`,
        })
        .onConflict((conflict) => conflict.column('decision_id').doNothing())
        .returning('sequence_number'),
    );
    this.#link = db.prepare(
      ({ source_decision_id, plan_id }: DecisionTables['decision_links']) => ({
        compile: () =>
          sql`insert into decision_links (source_decision_id, plan_id)
          select ${source_decision_id}, ${plan_id}
          where not exists (select 1 from decisions where decision_id = ${source_decision_id} and plan_id = ${plan_id})
          on conflict do nothing`.compile(db.sql),
      }),
    );
  }

  add({ decision, parts, reused, supersedes }: DecisionEntry): Promise<Decision | Refusal> {
    const { decision_id, plan_id, decision_type } = decision;
    const write = async (): Promise<Decision | Refusal> => {
      await this.#db.lock(`plan:${plan_id}`);
      if (!(await this.#parts.hasAll(reused))) return 'missing_part';
      if (decision_type === 'prompt_definition' && (await this.#hasPrompt(plan_id)))
        return 'second_prompt';
      const superseded = (await supersedes?.()) ?? [];

      // The statement works out the sequence number, in place of this one.
      const stored = { ...decision, sequence_number: 0 };
      const [inserted] = await this.#insert(toDecisionRow(stored));
      if (!inserted) return 'duplicate_id';
      await this.#parts.add(parts);
      await this.addLinks(stored);
      for (const batch of batches(superseded)) {
        await this.#db.sql
          .updateTable('decisions')
          .set({ superseded_by: decision_id })
          .where('decision_id', 'in', batch)
          .where('superseded_by', 'is', null)
          .execute();
      }
      return { ...stored, ...inserted };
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
