import type { ErrorPattern, IndexedPattern } from '@hardwon/error-patterns';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { NO_PROJECT, visibleTo } from './tables';

/** Every pattern that has terms is counted under this one too, which gives their total. */
const ANY_TERM = '';

/** With more, reading them all would cost more than it saves. */
const MOST_KNOWN_TRIGGERS = 5000;

const FEW_TRIGGERS = 32;

type Entry = Pick<IndexedPattern, 'pattern' | 'terms'>;
type Posting = { project: string; term: string; pattern_id: string };
type Trigger = { project: string; trigger: string; live: number; pattern_id: string };

/** The tables that find patterns by trigger and by term. */
export class PatternIndex {
  readonly #db: Database;
  readonly #addTrigger;
  readonly #addTerm;
  readonly #addToCount;
  /** The query for triggers, by the shape of its arguments. */
  readonly #finders = new Map<string, (values: string[]) => Promise<{ record: string }[]>>();

  constructor(db: Database) {
    this.#db = db;
    this.#addTrigger = db.prepare((row: Trigger) =>
      db.sql.insertInto('pattern_triggers').values(row),
    );
    this.#addTerm = db.prepare((row: Posting) => db.sql.insertInto('pattern_terms').values(row));
    this.#addToCount = db.prepare((row: { project: string; term: string; count: number }) =>
      db.sql
        .insertInto('pattern_term_counts')
        .values(row)
        .onConflict((conflict) =>
          conflict
            .columns(['project', 'term'])
            .doUpdateSet({ count: sql`pattern_term_counts.count + excluded.count` }),
        ),
    );
  }

  /** Writes only what differs, which is nothing when a pattern has merely been counted again. */
  async update(before: Entry | undefined, after: Entry | undefined): Promise<void> {
    const pattern = (after ?? before)?.pattern;
    if (!pattern) return;
    const key = { project: pattern.project ?? NO_PROJECT, pattern_id: pattern.id };
    await this.#updateTriggers(key, before?.pattern, after?.pattern);

    const [old_terms, new_terms] = [termsOf(before), termsOf(after)];
    for (const term of without(new_terms, old_terms)) {
      if (term !== ANY_TERM) await this.#addTerm({ ...key, term });
      await this.#addToCount({ project: key.project, term, count: 1 });
    }
    const dropped = without(old_terms, new_terms);
    if (dropped.length === 0) return;
    for (const term of dropped) await this.#addToCount({ project: key.project, term, count: -1 });
    await this.#db.sql
      .deleteFrom('pattern_terms')
      .where((where) => where.and(key))
      .where('term', 'in', dropped)
      .execute();
    await this.#db.sql
      .deleteFrom('pattern_term_counts')
      .where((where) => where.and({ project: key.project, count: 0 }))
      .where('term', 'in', dropped)
      .execute();
  }

  async findByTriggers(
    project: string | null,
    wanted: string[],
    { live_only, limit }: { live_only: boolean; limit: number },
  ): Promise<{ record: string }[]> {
    const known = await this.#knownTriggers();
    const triggers = known ? wanted.filter((trigger) => known.has(trigger)) : wanted;
    if (triggers.length === 0) return [];
    const values = [...visibleTo(project), ...triggers];
    const shape = `${values.length} ${triggers.length} ${live_only} ${limit}`;
    const find =
      this.#finders.get(shape) ??
      this.#db.prepare((slots: Record<number, string>) => {
        const all = Object.values(slots);
        const ids = this.#db.sql
          .selectFrom('pattern_triggers')
          .select('pattern_id')
          .distinct()
          .where('project', 'in', all.slice(0, -triggers.length))
          .where('trigger', 'in', all.slice(-triggers.length))
          .$if(live_only, (query) => query.where('live', '=', 1))
          .limit(limit);
        return this.#db.sql.selectFrom('patterns').select('record').where('id', 'in', ids);
      });
    if (triggers.length <= FEW_TRIGGERS) this.#finders.set(shape, find);
    return find(values);
  }

  async countTerms(project: string | null, terms: string[]) {
    const rows = await this.#db.sql
      .selectFrom('pattern_term_counts')
      .select(['term', 'count'])
      .where('project', 'in', visibleTo(project))
      .where('term', 'in', [ANY_TERM, ...terms])
      .execute();
    const frequencies = new Map<string, number>();
    for (const { term, count } of rows) frequencies.set(term, count + (frequencies.get(term) ?? 0));
    const total = frequencies.get(ANY_TERM) ?? 0;
    frequencies.delete(ANY_TERM);
    return { total, frequencies };
  }

  async findByTerms(project: string | null, terms: string[], limit: number) {
    if (terms.length === 0) return [];
    return this.#db.sql
      .selectFrom('pattern_terms')
      .select(['term', 'pattern_id'])
      .where('project', 'in', visibleTo(project))
      .where('term', 'in', terms)
      .limit(limit)
      .execute();
  }

  /** In a bulk transaction, every trigger that any pattern has had, so that most calls need no query. */
  #knownTriggers(): Promise<Set<string> | undefined> | undefined {
    const load = async () => {
      const query = this.#db.sql.selectFrom('pattern_triggers').select('trigger');
      const rows = await query.limit(MOST_KNOWN_TRIGGERS).execute();
      return rows.length < MOST_KNOWN_TRIGGERS
        ? new Set(rows.map(({ trigger }) => trigger))
        : undefined;
    };
    return this.#db.bulk?.keep(this, () => ({ known: load(), flush: async () => {} })).known;
  }

  async #updateTriggers(
    key: { project: string; pattern_id: string },
    before: ErrorPattern | undefined,
    after: ErrorPattern | undefined,
  ): Promise<void> {
    const [old_triggers, new_triggers] = [before?.triggers ?? [], after?.triggers ?? []];
    const known = await this.#knownTriggers();
    for (const trigger of new_triggers) known?.add(trigger);
    const live = Number(after?.status === 'live');
    const moved = live !== Number(before?.status === 'live');
    const dropped = without(old_triggers, moved ? [] : new_triggers);
    if (dropped.length > 0) {
      await this.#db.sql
        .deleteFrom('pattern_triggers')
        .where((where) => where.and(key))
        .where('trigger', 'in', dropped)
        .where('live', '=', Number(before?.status === 'live'))
        .execute();
    }
    for (const trigger of without(new_triggers, moved ? [] : old_triggers))
      await this.#addTrigger({ ...key, trigger, live });
  }
}

const termsOf = (entry: Entry | undefined) =>
  entry?.terms.length ? [ANY_TERM, ...entry.terms] : [];

function without(items: string[], others: string[]): string[] {
  const excluded = new Set(others);
  return [...new Set(items)].filter((item) => !excluded.has(item));
}
