import type { Evidence, PlanNotes } from '@hardwon/error-patterns';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { NO_PROJECT, type NotesRow } from './tables';

/** The part of the pattern repository that is kept by plan: evidence, notes and tallies. */
export class SqlLearningLog {
  readonly #db: Database;
  readonly #upsertEvidence;
  readonly #selectEvidence;
  readonly #selectNotes;
  readonly #upsertNotes;
  readonly #insertAction;

  constructor(db: Database) {
    this.#db = db;
    this.#upsertEvidence = db.prepare((row: Evidence) =>
      db.sql
        .insertInto('pattern_evidence')
        .values(row)
        .onConflict((conflict) =>
          conflict
            .columns(['pattern_id', 'plan_id', 'event'])
            .doUpdateSet({ count: sql`pattern_evidence.count + excluded.count` }),
        )
        .returning('count'),
    );
    this.#selectEvidence = db.prepare(
      ({ pattern_id, plan_id }: Pick<Evidence, 'pattern_id' | 'plan_id'>) =>
        this.#evidenceOf(pattern_id).where('plan_id', '=', plan_id),
    );
    this.#selectNotes = db.prepare(({ project, plan_id }: { project: string; plan_id: string }) =>
      db.sql
        .selectFrom('pattern_notes')
        .select(['started_at', 'state'])
        .where('project', '=', project)
        .where('plan_id', '=', plan_id),
    );
    this.#upsertNotes = db.prepare((row: NotesRow) =>
      db.sql
        .insertInto('pattern_notes')
        .values(row)
        .onConflict((conflict) =>
          conflict
            .columns(['project', 'plan_id'])
            .doUpdateSet({ started_at: sql`excluded.started_at`, state: sql`excluded.state` }),
        ),
    );
    this.#insertAction = db.prepare(
      (row: { project: string; action_id: string; plan_id: string }) =>
        db.sql
          .insertInto('pattern_actions')
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .returning('plan_id'),
    );
  }

  async addEvidence(evidence: Evidence): Promise<boolean> {
    const [stored] = await this.#upsertEvidence(evidence);
    return stored?.count === evidence.count;
  }

  async listEvidence(pattern_id: string, plan_id?: string): Promise<Evidence[]> {
    return plan_id === undefined
      ? this.#evidenceOf(pattern_id).execute()
      : this.#selectEvidence({ pattern_id, plan_id });
  }

  #evidenceOf(pattern_id: string) {
    const all = this.#db.sql.selectFrom('pattern_evidence').selectAll();
    return all.where('pattern_id', '=', pattern_id).orderBy('at');
  }

  async getNotes(project: string | null, plan_id: string): Promise<PlanNotes | undefined> {
    const held = this.#held()?.notes.get(`${project} ${plan_id}`);
    if (held) return held;
    const [row] = await this.#selectNotes({ project: project ?? NO_PROJECT, plan_id });
    if (!row) return undefined;
    const state = JSON.parse(row.state) as PlanNotes['state'];
    return { project, plan_id, started_at: row.started_at, state };
  }

  async saveNotes(notes: PlanNotes): Promise<void> {
    const held = this.#held();
    if (held) held.notes.set(`${notes.project} ${notes.plan_id}`, notes);
    else await this.#writeNotes(notes);
  }

  /** A bulk transaction writes a plan's notes once, not after each of its actions. */
  #held() {
    return this.#db.bulk?.keep(this.#upsertNotes, () => {
      const notes = new Map<string, PlanNotes>();
      const flush = async () => {
        for (const one of notes.values()) await this.#writeNotes(one);
        notes.clear();
      };
      return { notes, flush };
    });
  }

  async #writeNotes({ project, plan_id, started_at, state }: PlanNotes): Promise<void> {
    const key = { project: project ?? NO_PROJECT, plan_id };
    await this.#upsertNotes({ ...key, started_at, state: JSON.stringify(state) });
  }

  async latestPlanStarts(project: string | null, limit: number): Promise<string[]> {
    await this.#held()?.flush();
    const rows = await this.#db.sql
      .selectFrom('pattern_notes')
      .select('started_at')
      .where('project', '=', project ?? NO_PROJECT)
      .orderBy('started_at', 'desc')
      .limit(limit)
      .execute();
    return rows.map((row) => row.started_at);
  }

  async latestNotes(project: string | null, limit: number): Promise<PlanNotes[]> {
    await this.#held()?.flush();
    const rows = await this.#db.sql
      .selectFrom('pattern_notes')
      .selectAll()
      .where('project', '=', project ?? NO_PROJECT)
      .orderBy('started_at', 'desc')
      .limit(limit)
      .execute();
    return rows.map((row) => ({
      ...row,
      project,
      state: JSON.parse(row.state) as PlanNotes['state'],
    }));
  }

  async claimAction(project: string | null, plan_id: string, action_id: string): Promise<boolean> {
    const added = await this.#insertAction({ project: project ?? NO_PROJECT, action_id, plan_id });
    return added.length > 0;
  }

  async addSetAside(project: string | null, reason: string): Promise<void> {
    await this.#db.sql
      .insertInto('pattern_set_aside')
      .values({ project: project ?? NO_PROJECT, reason, count: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['project', 'reason'])
          .doUpdateSet({ count: sql`pattern_set_aside.count + 1` }),
      )
      .execute();
  }

  async replaceSetAside(name: string | null, counts: Record<string, number>): Promise<void> {
    const project = name ?? NO_PROJECT;
    await this.#db.sql.deleteFrom('pattern_set_aside').where('project', '=', project).execute();
    const rows = Object.entries(counts).map(([reason, count]) => ({ project, reason, count }));
    if (rows.length > 0) await this.#db.sql.insertInto('pattern_set_aside').values(rows).execute();
  }

  async countSetAside({ project }: { project?: string } = {}): Promise<Record<string, number>> {
    const query = this.#db.sql
      .selectFrom('pattern_set_aside')
      .select(['reason', sql<number>`sum(count)`.as('total')])
      .groupBy('reason');
    const rows = await (
      project === undefined ? query : query.where('project', '=', project)
    ).execute();
    return Object.fromEntries(rows.map(({ reason, total }) => [reason, total]));
  }
}
