import { isDeepStrictEqual } from 'node:util';
import type { Decision } from '@hardwon/core-types';
import { indexPattern, mergePatterns } from '@hardwon/error-patterns';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { toDecisionRow, toPartRow } from '../decisions/rows';
import { SqlDecisionWriter } from '../decisions/sql-decision-writer';
import { SqlParts } from '../decisions/sql-parts';
import type { DecisionRow, PartRow } from '../decisions/tables';
import { noteIds, noteText } from '../erased/erased';
import { SqlPatternRepository } from '../patterns/sql-pattern-repository';
import { NO_PROJECT } from '../patterns/tables';
import { SqlPlanLog } from '../plans/sql-plan-log';
import type { PatternHistory, Records, RecordType } from './format';

type Mergers = { [Type in RecordType]: (record: Records[Type]) => Promise<boolean> };

/** For each type of record: how it joins what is stored. Each resolves to false if it adds nothing. */
export function createMergers(db: Database): Mergers {
  const plans = new SqlPlanLog(db);
  const patterns = new SqlPatternRepository(db);
  const insertPart = db.prepare((row: PartRow) =>
    db.sql
      .insertInto('snapshot_parts')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .returning('ref'),
  );

  return {
    async plan(plan) {
      const before = await plans.getPlan(plan.plan_id);
      await plans.savePlan(plan);
      return !before || !isDeepStrictEqual(before, await plans.getPlan(plan.plan_id));
    },
    snapshot_part: async (part) => (await insertPart(toPartRow(part))).length > 0,
    decision: decisionMerger(db),
    action: (action) => plans.insertAction(action),
    pattern: (history) => mergePattern(patterns, history),
    async plan_notes(notes) {
      if (await patterns.getNotes(notes.project, notes.plan_id)) return false;
      await patterns.saveNotes(notes);
      return true;
    },
    learned_action: ({ project, plan_id, action_id }) =>
      patterns.claimAction(project, plan_id, action_id),
    erased_id: ({ digest, until }) => noteIds(db, [{ digest, until }]),
    erased_text: (digest) => noteText(db, digest),
    // A bare tally can't say which failures both stores saw, so the larger one stands.
    async set_aside({ project, reason, count }) {
      const changed = await db.sql
        .insertInto('pattern_set_aside')
        .values({ project: project ?? NO_PROJECT, reason, count })
        .onConflict((conflict) =>
          conflict
            .columns(['project', 'reason'])
            .doUpdateSet({ count })
            .where('pattern_set_aside.count', '<', count),
        )
        .returning('count')
        .execute();
      return changed.length > 0;
    },
  };
}

/** A decision keeps its sequence number, unless this store's copy of the plan has gone past it. */
function decisionMerger(db: Database): Mergers['decision'] {
  const writer = new SqlDecisionWriter(db, new SqlParts(db));
  const insert = db.prepare((row: DecisionRow) =>
    db.sql
      .insertInto('decisions')
      .values({
        ...row,
        sequence_number: sql`coalesce((
          select max(sequence_number) + 1 from decisions
          where plan_id = ${row.plan_id} and sequence_number >= ${row.sequence_number}
        ), ${row.sequence_number})`,
      })
      .onConflict((conflict) =>
        conflict
          .column('decision_id')
          .doUpdateSet({ superseded_by: sql`excluded.superseded_by` })
          .where(
            sql<boolean>`decisions.superseded_by is null and excluded.superseded_by is not null`,
          ),
      )
      .returning('decision_id'),
  );
  return async (decision: Decision) => {
    const changed = (await insert(toDecisionRow(decision))).length > 0;
    if (changed) await writer.addLinks(decision);
    return changed;
  };
}

async function mergePattern(patterns: SqlPatternRepository, incoming: PatternHistory) {
  const { id } = incoming.pattern;
  const [stored] = await patterns.get([id]);
  const { pattern, evidence } = stored
    ? mergePatterns({ pattern: stored, evidence: await patterns.listEvidence(id) }, incoming)
    : incoming;
  const indexed = indexPattern(pattern);
  if (evidence.length === 0 && isDeepStrictEqual(indexed.pattern, stored)) return false;

  await patterns.save(indexed);
  for (const { plan_id, event, at, count, action_id, detail } of evidence)
    await patterns.addEvidence({ pattern_id: id, plan_id, event, at, count, action_id, detail });
  return true;
}
