import { openDatabase } from '../../../../packages/store/src/open-database';

/** The columns that must differ between copies. Copies share their snapshot parts. */
const RENAMED = {
  plans: ['plan_id'],
  decisions: ['decision_id', 'plan_id', 'parent_decision_id'],
  actions: ['action_id', 'plan_id', 'decision_id'],
  patterns: ['id'],
  pattern_triggers: ['trigger', 'pattern_id'],
  pattern_evidence: ['pattern_id', 'plan_id'],
  pattern_notes: ['plan_id'],
  pattern_actions: ['action_id', 'plan_id'],
};

export const nameInCopy = (name: string, copy: number) => (copy === 0 ? name : `${copy}/${name}`);

/** Multiplies what the store holds, in SQL: recording a million actions would take an hour. */
export async function grow(location: string, times: number): Promise<void> {
  const db = await openDatabase(location, { readonly: false, timeout_ms: 60_000 });
  for (const [table, renamed] of Object.entries(RENAMED)) {
    await db.run(`create temporary table seed_${table} as select * from ${table}`);
    const { rows } = await db.run(`select * from ${table} limit 1`);
    const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== 'position');
    for (let copy = 1; copy < times; copy++) {
      const values = columns.map((column) =>
        renamed.includes(column) ? `'${nameInCopy('', copy)}' || ${column}` : column,
      );
      await db.run(
        `insert into ${table} (${columns.join()}) select ${values.join()} from seed_${table}`,
      );
    }
  }
  // As the server would by itself within a minute.
  if (db.engine.name === 'postgres') await db.run('analyze');
  await db.close();
}
