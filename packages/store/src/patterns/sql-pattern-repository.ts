import type { ErrorPattern, IndexedPattern, PatternRepository } from '@hardwon/error-patterns';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { PatternIndex } from './pattern-index';
import { SqlLearningLog } from './sql-learning-log';
import { NO_PROJECT, visibleTo, type PatternRow } from './tables';

/** Well under either engine's limit on the parameters of a statement. */
const IDS_PER_QUERY = 500;
const LAST_CHARACTER = '\u{10ffff}';

export class SqlPatternRepository extends SqlLearningLog implements PatternRepository {
  readonly #db: Database;
  readonly #index: PatternIndex;
  readonly #select;
  readonly #upsert;

  constructor(db: Database) {
    super(db);
    this.#db = db;
    this.#index = new PatternIndex(db);
    this.#select = db.prepare(({ id }: { id: string }) =>
      db.sql.selectFrom('patterns').select(['record', 'terms']).where('id', '=', id),
    );
    this.#upsert = db.prepare((row: PatternRow) =>
      db.sql
        .insertInto('patterns')
        .values(row)
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet({
            rank: sql`excluded.rank`,
            shared: sql`excluded.shared`,
            record: sql`excluded.record`,
            terms: sql`excluded.terms`,
          }),
        ),
    );
  }

  exclusively<Result>(project: string | null, work: () => Promise<Result>): Promise<Result> {
    return this.#db.transaction(async () => {
      await this.#db.lock(`project:${project ?? NO_PROJECT}`);
      return work();
    });
  }

  async save(entry: IndexedPattern): Promise<void> {
    const { pattern, terms, rank } = entry;
    await this.#index.update(await this.#stored(pattern.id), entry);
    await this.#upsert({
      id: pattern.id,
      project: pattern.project ?? NO_PROJECT,
      rank,
      shared: pattern.curation.shared ? 1 : 0,
      record: JSON.stringify(pattern),
      terms: JSON.stringify(terms),
    });
  }

  async get(ids: string[]): Promise<ErrorPattern[]> {
    const distinct = [...new Set(ids)];
    const [id] = distinct;
    if (id !== undefined && distinct.length === 1)
      return (await this.#select({ id })).map(toPattern);
    const found: ErrorPattern[] = [];
    for (let start = 0; start < distinct.length; start += IDS_PER_QUERY) {
      const page = distinct.slice(start, start + IDS_PER_QUERY);
      found.push(...(await this.#records().where('id', 'in', page).execute()).map(toPattern));
    }
    return found;
  }

  async delete(id: string): Promise<boolean> {
    const stored = await this.#stored(id);
    await this.#index.update(stored, undefined);
    await this.#db.sql.deleteFrom('patterns').where('id', '=', id).execute();
    await this.#db.sql.deleteFrom('pattern_evidence').where('pattern_id', '=', id).execute();
    return stored !== undefined;
  }

  async list({ project, id_prefix, shared }: Parameters<PatternRepository['list']>[0] = {}) {
    let query = this.#records().orderBy('id');
    if (project !== undefined) query = query.where('project', 'in', visibleTo(project));
    // A partial index is used only when its condition is spelled out, not bound.
    if (shared) query = query.where('shared', '=', sql.lit(1));
    if (id_prefix !== undefined)
      query = query.where('id', '>=', id_prefix).where('id', '<=', id_prefix + LAST_CHARACTER);
    return (await query.execute()).map(toPattern);
  }

  async findByTriggers(...query: Parameters<PatternRepository['findByTriggers']>) {
    return (await this.#index.findByTriggers(...query)).map(toPattern);
  }

  countTerms(project: string | null, terms: string[]) {
    return this.#index.countTerms(project, terms);
  }

  findByTerms(project: string | null, terms: string[], limit: number) {
    return this.#index.findByTerms(project, terms, limit);
  }

  async top(project: string | null, limit: number): Promise<ErrorPattern[]> {
    // A select for each project walks the index in order; one for both would sort every row.
    const selects = visibleTo(project).map(
      (visible) => sql`select * from (
        select record, id, rank from patterns where project = ${visible} and rank > 0
        order by rank desc, id desc limit ${limit}
      ) as best`,
    );
    const both = sql<
      Pick<PatternRow, 'record' | 'id' | 'rank'>
    >`${sql.join(selects, sql` union all `)}`;
    const { rows } = await both.execute(this.#db.sql);
    rows.sort((a, b) => b.rank - a.rank || (a.id < b.id ? 1 : -1));
    return rows.slice(0, limit).map(toPattern);
  }

  async getLessonsDigest(project: string | null): Promise<string | undefined> {
    const query = this.#db.sql.selectFrom('lessons_digests').select('digest');
    return (await query.where('project', '=', project ?? NO_PROJECT).executeTakeFirst())?.digest;
  }

  async saveLessonsDigest(project: string | null, digest: string): Promise<void> {
    await this.#db.sql
      .insertInto('lessons_digests')
      .values({ project: project ?? NO_PROJECT, digest })
      .onConflict((conflict) => conflict.column('project').doUpdateSet({ digest }))
      .execute();
  }

  #records() {
    return this.#db.sql.selectFrom('patterns').select('record');
  }

  async #stored(id: string) {
    const [row] = await this.#select({ id });
    return row && { pattern: toPattern(row), terms: JSON.parse(row.terms) as string[] };
  }
}

const toPattern = ({ record }: { record: string }) => JSON.parse(record) as ErrorPattern;
