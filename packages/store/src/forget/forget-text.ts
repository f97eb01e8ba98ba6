import {
  HOME_PLACEHOLDER,
  PROJECT_PLACEHOLDER,
  ValidationError,
  type JsonObject,
  type JsonValue,
} from '@hardwon/core-types';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { KEYS, scan } from '../database/scan';
import { noteText } from '../erased/erased';
import type { Tables } from '../tables';
import { withReach } from '../upkeep/reachable-parts';
import { COLUMNS, type Content } from './columns';
import { erasePatterns } from './erase-patterns';
import type { Eraser } from './eraser';
import type { Forgotten } from './forget';
import { joinSplitTexts } from './join-split-texts';

/** The words that give stored conversations, tool calls and triggers their form. */
const OWN_WORDS =
  'messages|role|content|system|user|assistant|automatic|tool_call_id|name|input|file_path|' +
  `command:|edit:|path:|file:|tool:|module:|${PROJECT_PLACEHOLDER}|${HOME_PLACEHOLDER}`;

/** Rewrites every record that holds the text. Call it in an exclusive transaction. */
export async function forgetText(db: Database, eraser: Eraser): Promise<Forgotten> {
  if (eraser.finds(OWN_WORDS))
    throw new ValidationError(
      'text',
      "is too common: erasing it would damage hardwon's records. Give a longer text",
    );
  for (const digest of eraser.digests) await noteText(db, digest);

  const erase = (table: keyof Tables) => eraseInTable(db, table, eraser);
  await joinSplitTexts(db, eraser);
  const forgotten = {
    plans: await erase('plans'),
    decisions: await erase('decisions'),
    actions: await erase('actions'),
    snapshot_parts: await erase('snapshot_parts'),
    patterns: 0,
    other_records: 0,
  };
  for (const table of Object.keys(COLUMNS) as (keyof Tables)[]) {
    if (!(table in forgotten)) forgotten.other_records += await erase(table);
  }
  await erase('patterns');
  forgotten.patterns = await erasePatterns(db, eraser);
  if (forgotten.decisions + forgotten.snapshot_parts > 0) await stopReplay(db, eraser.marker);
  return forgotten;
}

const REWRITE: Record<Content, (stored: string, eraser: Eraser) => string> = {
  text: (stored, eraser) => eraser.erase(stored),
  json: viaJson((value, eraser) => eraser.eraseJson(value)),
  lists: viaJson((value, eraser) =>
    Object.fromEntries(
      Object.entries(value as JsonObject).map(([name, list]) => [name, eraser.eraseJson(list)]),
    ),
  ),
  cell: viaJson(eraseCell),
  disposable: () => '{}',
};

function viaJson(rewrite: (value: JsonValue, eraser: Eraser) => JsonValue) {
  return (stored: string, eraser: Eraser) =>
    JSON.stringify(rewrite(JSON.parse(stored) as JsonValue, eraser));
}

/** In a part's body, `[[…]]` is a list, and `[n]` points to a child and must stay as it is. */
function eraseCell(cell: JsonValue, eraser: Eraser): JsonValue {
  if (typeof cell !== 'object' || cell === null) return eraser.eraseJson(cell);
  if (Array.isArray(cell))
    return Array.isArray(cell[0]) ? [cell[0].map((item) => eraseCell(item, eraser))] : cell;
  return Object.fromEntries(
    Object.entries(cell).map(([key, item]) => [eraser.erase(key), eraseCell(item, eraser)]),
  );
}

async function eraseInTable(db: Database, table: keyof Tables, eraser: Eraser): Promise<number> {
  const columns = Object.entries<Content>(COLUMNS[table]);
  let changed = 0;
  if (columns.length === 0) return changed;
  for await (const row of scan(db, table) as AsyncIterable<Record<string, unknown>>) {
    const changes = columns.flatMap(([column, content]) => {
      const stored = row[column];
      if (typeof stored !== 'string' || !eraser.finds(stored)) return [];
      const rewritten = REWRITE[content](stored, eraser);
      return rewritten === stored ? [] : [sql`${sql.ref(column)} = ${rewritten}`];
    });
    if (changes.length === 0) continue;

    const key = KEYS[table].map((column) => sql`${sql.ref(column)} = ${row[column]}`);
    await sql`update ${sql.table(table)} set ${sql.join(changes)} where ${sql.join(key, sql` and `)}`.execute(
      db.sql,
    );
    changed += 1;
  }
  return changed;
}

/** A rerun must not be answered with the marker in place of what the step really produced. */
async function stopReplay(db: Database, marker: string): Promise<void> {
  const marked = (column: string) => sql`${sql.ref(column)} like ${`%${marker}%`}`;
  const results = sql`select result_ref as label, result_ref as ref from decisions where result_ref != 'null'`;
  await sql`${withReach(db, results)}
    update decisions set result_redacted = 1
    where ${marked('chosen_option')} or result_ref in (
      select label from reach join snapshot_parts part on part.ref = reach.ref where ${marked('body')}
    )`.execute(db.sql);
}
